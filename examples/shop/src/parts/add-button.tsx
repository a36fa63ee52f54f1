import type { ComponentProps } from 'react';
import type { Sticker } from '../../model';
import { useShop } from '../shop-state';
import { ActionButton } from './action-button';

export function AddButton({ sticker, ...button }: { sticker: Sticker } & ComponentProps<'button'>) {
  const { id, title, stock } = sticker;
  const shop = useShop();
  async function add() {
    const { lines } = await shop.addToCart(id, 1);
    return `Added ${title}. The cart has ${lines.find((line) => line.id === id)?.quantity} of it.`;
  }
  return (
    <ActionButton
      {...button}
      shop={shop}
      doing={`Adding ${title}…`}
      action={add}
      disabled={!stock}
      repeatable
    />
  );
}
