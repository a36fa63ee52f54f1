import { useState } from 'react';
import { useNavigate, useOutletContext, useRevalidator } from 'react-router';
import { EXPIRED, sameAddress, totalOf, type Address, type Cart, type Quantity, type Visit } from '../model';
import * as api from './api';
import { useFeedback } from './feedback';
import { tellOtherTabs, useOtherTabs } from './tabs';
import { latest, useVisit } from './use-visit';
import { describeNewUser } from './visit-changes';

export type ShopState = ReturnType<typeof useShopState>;

/** The cart with the changes that are still on their way, so that its total is the one that will be paid. */
function withChanges(cart: Cart, changes: Quantity[]): Cart {
  const lines = cart.lines
    .map((line) => ({ ...line, ...changes.findLast(({ id }) => id === line.id) }))
    .filter(({ quantity }) => quantity);
  return { ...cart, lines, totalCents: totalOf(lines) };
}

/** The state of the shop and the actions on it. Buttons and tools use the same actions. */
export function useShopState() {
  const [unconfirmed, setUnconfirmed] = useState<Quantity[]>([]);
  /** Counts this tab's own actions, so that the cart page can tell them from changes made elsewhere. */
  const [ownChanges, setOwnChanges] = useState(0);
  const [editingAddress, setEditingAddress] = useState(false);
  const feedback = useFeedback(latest.visit.hasExpired ? { text: EXPIRED, isFault: true } : undefined);
  const { revalidate } = useRevalidator();
  const navigate = useNavigate();

  const { visit, load } = useVisit((before, now) => {
    // After a sign-out, the person's own dialog would go on showing the previous user's address.
    const isSignedOut = !now.hasExpired && now.cart.key !== before.cart.key;
    if (isSignedOut) setEditingAddress(false);
    // An agent's dialog always closes with its user.
    const closes = document.querySelector(
      isSignedOut ? 'dialog[open]' : 'dialog[open]:is(.approval, :has([data-start]))',
    );
    const closed = closes ? ' The dialog that was open is closed, and nothing in it was saved.' : '';
    feedback.setMessage({ text: describeNewUser(before, now) + closed, isFault: true, isSticky: true });
    void revalidate();
  });
  const changes = api.changesTo(visit.cart);
  const refresh = () => load(api.getVisit);

  function send(request: () => Promise<Visit>, isOwnSwitch = false): Promise<Visit> {
    return load(request, isOwnSwitch).finally(() => {
      setOwnChanges((count) => count + 1);
      tellOtherTabs('visit-changed');
    });
  }

  /** A change whose reply is lost may have happened, so the page then asks the server what is true. */
  async function change(request: () => Promise<Visit>, didHappen?: (cart: Cart) => boolean): Promise<Cart> {
    try {
      return (await send(request)).cart;
    } catch (error) {
      const fresh = (error as api.ApiError).status ? undefined : await refresh().catch(() => {});
      const order = fresh?.orders.find(({ key }) => key === visit.cart.key);
      if (order)
        throw new api.ApiError(409, { message: `This cart has been ordered, as order ${order.number}.` });
      if (fresh && didHappen?.(fresh.cart)) return fresh.cart;
      throw error;
    }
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
    editingAddress,
    setEditingAddress,
    refresh,

    async setSignedIn(signedIn: boolean) {
      const fresh = await send(() => (signedIn ? api.signIn(visit.user.id) : changes.signOut()), true);
      await revalidate();
      return fresh;
    },
    addToCart: (id: string, quantity: number) => change(() => changes.add(id, quantity)),
    setQuantities(lines: Quantity[]) {
      setUnconfirmed((all) => [...all, ...lines]);
      return change(() => changes.setQuantities(lines)).finally(() =>
        setUnconfirmed((all) => all.filter((each) => !lines.includes(each))),
      );
    },
    emptyCart: () => change(changes.empty, ({ lines }) => !lines.length),
    removeAddress: () => change(changes.removeAddress, ({ address }) => !address),
    async saveAddress(given: Address) {
      const cart = await change(
        () => changes.saveAddress(given),
        ({ address }) => sameAddress(address, given),
      );
      feedback.setMessage({ text: 'The address is saved.' });
      return cart.address;
    },
    /** Tells the person what has changed. They have then seen the cart as it is, and may order it. */
    refuseOrder(text: string) {
      feedback.setMessage({ text, isFault: true });
      setOwnChanges((count) => count + 1);
    },
    async checkout(agreed: Cart) {
      const { orders } = await send(() => api.placeOrder(agreed));
      const order = orders.find(({ key }) => key === agreed.key)!;
      await navigate(`/orders/${order.number}`, { state: 'ordered' });
      return order;
    },
  };
}

/** The shop's state, in a page. */
export const useShop = () => useOutletContext<ShopState>();
