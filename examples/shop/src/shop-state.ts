import { useRef, useState } from 'react';
import { useNavigate, useOutletContext, useRevalidator } from 'react-router';
import { EXPIRED, sameAddress, totalOf, type Address, type Cart, type Quantity, type Visit } from '../model';
import * as api from './api';
import { useFeedback } from './feedback';
import { tellOtherTabs, useOtherTabs } from './tabs';
import { useVisit } from './use-visit';
import { describeNewUser } from './visit-changes';

export type ShopState = ReturnType<typeof useShopState>;

const refusal = (message: string) => new api.ApiError(409, { message });

/** The cart with the changes that are still on their way, so that its total is the one that will be paid. */
function withChanges(cart: Cart, changes: Quantity[]): Cart {
  const lines = cart.lines
    .map((line) => ({ ...line, ...changes.findLast(({ id }) => id === line.id) }))
    .filter(({ quantity }) => quantity);
  return { ...cart, lines, totalCents: totalOf(lines) };
}

/** The state of the shop and the actions on it. Buttons and tools use the same actions. */
export function useShopState(firstVisit: Visit) {
  const [unconfirmed, setUnconfirmed] = useState<Quantity[]>([]);
  /** Counts this tab's own actions, so that the cart page can tell them from changes made elsewhere. */
  const [ownChanges, setOwnChanges] = useState(0);
  const [editingAddress, setEditingAddress] = useState(false);
  const [isOrdering, setIsOrdering] = useState(false);
  /** The key of an order whose reply was lost. */
  const unsureKey = useRef<string>(undefined);
  const feedback = useFeedback(firstVisit.hasExpired ? { text: EXPIRED, isFault: true } : undefined);
  const { revalidate } = useRevalidator();
  const navigate = useNavigate();

  const { visit, load } = useVisit(firstVisit, (before, now) => {
    // After a sign-out, the person's own dialog would go on showing the previous user's address.
    const isSignedOut = !now.hasExpired && now.cart.key !== before.cart.key;
    if (isSignedOut) setEditingAddress(false);
    // An agent's dialog always closes with its user.
    const closes = document.querySelector(isSignedOut ? 'dialog[open]' : 'dialog[open]:has([data-start])');
    const closed = closes ? ' The dialog that was open is closed, and nothing in it was saved.' : '';
    feedback.setMessage({ text: describeNewUser(before, now) + closed, isFault: true, isSticky: true });
    void revalidate();
  });
  const refresh = () => load(api.getVisit);

  function send(request: () => Promise<Visit>, isOwnSwitch = false): Promise<Visit> {
    return load(request, isOwnSwitch).finally(() => {
      setOwnChanges((count) => count + 1);
      tellOtherTabs('visit-changed');
    });
  }

  /** If an order whose reply was lost did go through, the person sees it before they can start on another. */
  async function showUnsureOrder() {
    const order = (await refresh()).orders.find(({ key }) => key === unsureKey.current);
    if (!order) return;
    unsureKey.current = undefined;
    await navigate(`/orders/${order.number}`);
    throw refusal(`The cart had been ordered after all, as order ${order.number}. Nothing else was changed.`);
  }

  /** A change whose reply is lost may have happened, so the page then asks the server what is true. */
  async function change(request: () => Promise<Visit>, didHappen?: (cart: Cart) => boolean): Promise<Cart> {
    if (isOrdering) throw refusal('The cart is being ordered, so it cannot change now.');
    if (unsureKey.current) await showUnsureOrder();
    try {
      return (await send(request)).cart;
    } catch (error) {
      const fresh = (error as api.ApiError).status ? undefined : await refresh().catch(() => {});
      if (fresh && didHappen?.(fresh.cart)) return fresh.cart;
      throw error;
    }
  }

  async function order(agreed: Cart) {
    if (unsureKey.current && unsureKey.current !== agreed.key) await showUnsureOrder();
    const { orders } = await send(() => api.placeOrder(agreed)).catch((error: api.ApiError) => {
      if (!error.status) unsureKey.current = agreed.key;
      throw error;
    });
    unsureKey.current = undefined;
    const { number } = orders.find(({ key }) => key === agreed.key)!;
    await navigate(`/orders/${number}`);
    return number;
  }

  async function followOtherTab() {
    const { user, orders } = await refresh();
    if (user.id === visit.user.id && orders[0] && orders[0].key === visit.cart.key)
      feedback.setMessage({ text: `This cart was ordered in another tab, as order ${orders[0].number}.` });
  }
  // If that fails, the next action here meets the same fault and reports it.
  useOtherTabs('visit-changed', () => void followOtherTab().catch(() => {}));

  return {
    ...visit,
    ...feedback,
    cart: withChanges(visit.cart, unconfirmed),
    withOwnChanges: (cart: Cart) => withChanges(cart, unconfirmed),
    ownChanges,
    isOrdering,
    editingAddress,
    setEditingAddress,
    refresh,

    async setSignedIn(signedIn: boolean) {
      const fresh = await send(() => api.setSignedIn(signedIn), true);
      await revalidate();
      return fresh;
    },
    addToCart: (id: string, quantity: number) => change(() => api.addToCart(id, quantity)),
    setQuantities(changes: Quantity[]) {
      setUnconfirmed((all) => [...all, ...changes]);
      return change(() => api.setQuantities(changes)).finally(() =>
        setUnconfirmed((all) => all.filter((each) => !changes.includes(each))),
      );
    },
    emptyCart: () => change(api.emptyCart, ({ lines }) => !lines.length),
    removeAddress: () => change(api.removeAddress, ({ address }) => !address),
    async saveAddress(given: Address) {
      const cart = await change(
        () => api.saveAddress(given),
        ({ address }) => sameAddress(address, given),
      );
      feedback.setMessage({ text: 'The address is saved.' });
      return cart.address;
    },
    /** Tells the person what has changed. They have then seen the cart as it is, and may order it. */
    refuseOrder(text = 'Nothing was ordered, because the cart has changed.') {
      feedback.setMessage({ text, isFault: true });
      setOwnChanges((count) => count + 1);
    },
    checkout(agreed: Cart) {
      setIsOrdering(true);
      return order(agreed).finally(() => setIsOrdering(false));
    },
  };
}

/** The shop's state, in a page. */
export const useShop = () => useOutletContext<ShopState>();
