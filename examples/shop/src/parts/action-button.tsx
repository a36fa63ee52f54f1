import { useRef, type ComponentProps, type KeyboardEvent, type MouseEvent } from 'react';
import type { ShopState } from '../shop-state';
import { absorbSecondClick, DOUBLE_CLICK_MS } from './second-click';

interface ActionButtonProps extends ComponentProps<'button'> {
  shop: ShopState;
  /** What the shop says while the action runs. */
  doing: string;
  /** Resolves with the words for its success. */
  action: () => Promise<string | void>;
  /** Whether a second press means "one more". Default: `false`, and a double press acts once. */
  repeatable?: boolean;
}

export function ActionButton({ shop, doing, action, repeatable, ...button }: ActionButtonProps) {
  const isPending = shop.pending.includes(doing);
  const isLocked = isPending && !repeatable;
  const pressedAt = useRef(-Infinity);

  function onClick(event: MouseEvent) {
    if (isLocked) return;
    if (!repeatable) absorbSecondClick(event);
    shop.attempt(doing, action);
  }

  /** A quick action may be over between two presses of a key, and "Sign in" has then become "Sign out". */
  function onKeyDown(event: KeyboardEvent) {
    if (repeatable || event.key !== 'Enter') return;
    if (event.timeStamp - pressedAt.current < DOUBLE_CLICK_MS) event.preventDefault();
    pressedAt.current = event.timeStamp;
  }

  // Not `disabled`, which would take the focus away.
  return (
    <button
      {...button}
      aria-busy={isPending}
      aria-disabled={isLocked}
      onClick={onClick}
      onKeyDown={onKeyDown}
    />
  );
}
