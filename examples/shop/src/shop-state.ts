import { useRef, useState } from 'react';
import { useNavigate, useOutletContext, useRevalidator } from 'react-router';
import { sameAddress, totalOf, type Address, type Cart, type Quantity, type Visit } from '../model';
import * as api from './api';
import { useFeedback } from './feedback';
import { tellOtherTabs, useOtherTabs } from './tabs';

export type ShopState = ReturnType<typeof useShopState>;

/** The cart with the changes that are still on their way, so that its total is the one that will be paid. */
function withChanges(cart: Cart, changes: Quantity[]): Cart {
  const lines = cart.lines
    .map((line) => ({ ...line, ...changes.findLast(({ id }) => id === line.id) }))
    .filter(({ quantity }) => quantity);
  return { ...cart, lines, totalCents: totalOf(lines) };
}

/** The state of the shop and the actions on it. Buttons and tools use the same actions. */
export function useShopState(firstVisit: Visit) {
  const [visit, setVisit] = useState(firstVisit);
  const [unconfirmed, setUnconfirmed] = useState<Quantity[]>([]);
  /** Counts this tab's own actions, so that the cart page can tell them from changes made elsewhere. */
  const [ownChanges, setOwnChanges] = useState(0);
  const [editingAddress, setEditingAddress] = useState(false);
  const feedback = useFeedback();
  const lastRequest = useRef<Promise<unknown>>(Promise.resolve());
  const { revalidate } = useRevalidator();
  const navigate = useNavigate();

  /** Requests go out one at a time, so an order cannot overtake the change before it. */
  function load(request: () => Promise<Visit>): Promise<Visit> {
    const loading = lastRequest.current.then(request).then((fresh) => (setVisit(fresh), fresh));
    lastRequest.current = loading.catch((error: api.ApiError) => {
      if (error.problem.visit) setVisit(error.problem.visit);
    });
    return loading;
  }
  const refresh = () => load(api.getVisit);

  function send(request: () => Promise<Visit>): Promise<Visit> {
    return load(request).finally(() => {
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
      if (fresh && didHappen?.(fresh.cart)) return fresh.cart;
      throw error;
    }
  }

  async function followOtherTab() {
    const { user, orders } = await refresh();
    if (user.id !== visit.user.id) await revalidate();
    else if (orders[0] && orders[0].key === visit.cart.key)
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
      await send(() => api.setSignedIn(signedIn));
      await revalidate();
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
    async checkout(agreed: Cart) {
      const { orders } = await send(() => api.placeOrder(agreed));
      const { number } = orders.find(({ key }) => key === agreed.key)!;
      await navigate(`/orders/${number}`);
      return number;
    },
  };
}

/** The shop's state, in a page. */
export const useShop = () => useOutletContext<ShopState>();
