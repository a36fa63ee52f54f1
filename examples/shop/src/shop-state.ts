import { useState } from 'react';
import { useOutletContext, useRevalidator } from 'react-router';
import type { Cart, Visit } from '../model';
import * as api from './api';

export type ShopState = ReturnType<typeof useShopState>;

/** The state of the shop and the actions on it. Buttons and tools use the same actions. */
export function useShopState(firstVisit: Visit) {
  const [visit, setVisit] = useState(firstVisit);
  const [agentsAllowed, setAgentsAllowed] = useState(true);
  const [notice, setNotice] = useState<{ text: string; problem?: boolean }>();
  const { revalidate } = useRevalidator();

  function showCart(cart: Cart) {
    // An answer may arrive after its user has signed out.
    setVisit((current) => (current.user === visit.user ? { ...current, cart } : current));
    return cart;
  }

  return {
    ...visit,
    agentsAllowed,
    setAgentsAllowed,
    notice,
    dismissNotice: () => setNotice(undefined),
    /** Runs an action for a button, which has nobody else to tell of a failure. */
    attempt(action: Promise<unknown>) {
      setNotice(undefined);
      action.catch((error: Error) => setNotice({ text: error.message, problem: true }));
    },
    async setSignedIn(signedIn: boolean) {
      setVisit(await api.setSignedIn(signedIn));
      await revalidate();
    },
    addToCart: (id: string, quantity: number) => api.addToCart(id, quantity).then(showCart),
    removeFromCart: (id: string) => api.removeFromCart(id).then(showCart),
    async checkout(totalCents: number) {
      const order = await api.placeOrder(totalCents);
      showCart({ lines: [], totalCents: 0 });
      setNotice({ text: `Thank you. Order ${order.number} is placed.` });
      return order;
    },
  };
}

/** The shop's state, in a page. */
export const useShop = () => useOutletContext<ShopState>();
