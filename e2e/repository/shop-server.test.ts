import { mkdirSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startShop } from '../../examples/shop/server';
import { MAX_LINES, MAX_SESSIONS, SESSION_IDLE_MS, SWEEP_EVERY_MS } from '../../examples/shop/server/limits';

// These tests do not ask for the page, so it need not be built. The server only needs its folder.
mkdirSync('examples/shop/dist', { recursive: true });

let shop;
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  shop = await startShop();
});
afterEach(() => {
  shop.close();
  vi.useRealTimers();
});

async function visitor() {
  const cookie = (await fetch(`${shop.url}/api/session`)).headers.get('Set-Cookie').split(';')[0];
  return async (method, path, body) => {
    const response = await fetch(`${shop.url}/api/${path}`, {
      method,
      headers: { cookie },
      ...(body && { body: JSON.stringify(body) }),
    });
    return { status: response.status, ...(await response.json()) };
  };
}

const ADDRESS = { name: 'Zoë', street: 'Secret Street 1', postcode: '50667', city: 'Köln' };

async function readyToOrder() {
  const send = await visitor();
  await send('PUT', 'address', ADDRESS);
  return { send, cart: (await send('POST', 'cart?id=1F98A&quantity=1')).cart };
}

test("an order's key repeats it for its own visitor, and gives another nothing", async () => {
  const { send, cart } = await readyToOrder();
  const [first, again] = [await send('POST', 'orders', cart), await send('POST', 'orders', cart)];
  expect([first.orders.length, again]).toEqual([1, first]);
  expect((await send('POST', 'orders', { ...cart, lines: [] })).message).toContain(
    'already been ordered, as order 1001',
  );
  const stranger = await (await visitor())('POST', 'orders', cart);
  expect([stranger.status, JSON.stringify(stranger)]).toEqual([
    409,
    expect.not.stringMatching(/Secret|1001/),
  ]);
});

test.each([
  { address: undefined },
  { address: { ...ADDRESS, city: 'Bonn' } },
  { totalCents: 1 },
  { lines: [] },
])('an order that differs from the cart by %j is refused', async (change) => {
  const { send, cart } = await readyToOrder();
  expect([(await send('POST', 'orders', { ...cart, ...change })).status, shop.state.orders]).toEqual([
    409,
    [],
  ]);
});

test('a request past a limit is refused', async () => {
  const { send, cart } = await readyToOrder();
  const lines = (count) =>
    Array.from({ length: count }, (_, id) => ({ id: `${id}`, title: '', quantity: 1 }));
  const statuses = [];
  for (const count of [MAX_LINES + 1, 25_000])
    statuses.push((await send('POST', 'orders', { ...cart, lines: lines(count) })).status);
  expect(statuses).toEqual([400, 413]);
});

test('idle sessions are forgotten, and their number is bounded', async () => {
  const { sessions } = shop.state;
  const [active] = [await visitor(), await visitor()];
  vi.advanceTimersByTime(SESSION_IDLE_MS / 2);
  await active('GET', 'visit');
  vi.advanceTimersByTime(SESSION_IDLE_MS / 2 + SWEEP_EVERY_MS);
  expect([sessions.size, (await active('GET', 'visit')).status]).toEqual([1, 200]);
  for (let key = 0; key < MAX_SESSIONS; key++) sessions.set(`${key}`, { expiresAt: Infinity });
  await visitor();
  expect(sessions.size).toBe(MAX_SESSIONS);
});

test('a quantity can always be lowered, even if it is still more than is in stock', async () => {
  const send = await visitor();
  const setTo = async (quantity) => (await send('PUT', 'cart', [{ id: '1F98A', quantity }])).status;
  await setTo(10);
  shop.state.catalog.find('1F98A').stock = 3;
  expect([await setTo(9), await setTo(10)]).toEqual([200, 409]);
});

/** What a tab can ask for, given the visit that it last heard of. */
const ACTIONS = {
  load: () => ['GET', 'session'],
  signIn: ({ user }) => ['POST', `session?user=${user.id}`],
  signOut: ({ cart }) => ['DELETE', `session?cart=${cart.key}`],
  add: ({ cart }) => ['POST', `cart?cart=${cart.key}&id=1F98A&quantity=1`],
  removeAddress: ({ cart }) => ['DELETE', `address?cart=${cart.key}`],
  order: ({ cart }) => ['POST', 'orders', cart],
};
/** A tab sends a request, or one that is on its way reaches the server, or its reply reaches the browser. */
const step = fc.oneof(
  fc.record({ tab: fc.nat(1), action: fc.constantFrom(...Object.keys(ACTIONS)) }),
  fc.record({ advance: fc.nat(5) }),
  fc.record({ advance: fc.nat(5) }),
);

test("in any order of two tabs' requests, only an order or a sign-out of that very cart takes anything away", async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), async (steps) => {
    shop.state.catalog.find('1F98A').stock = 99;
    let cookie = '';
    const request = (sentCookie, method, path, body) =>
      fetch(`${shop.url}/api/${path}`, {
        method,
        headers: { cookie: sentCookie },
        ...(body && { body: JSON.stringify(body) }),
      });
    const keepCookie = (reply) => (
      (cookie = reply.headers.get('Set-Cookie')?.split(';')[0] ?? cookie),
      reply.json()
    );
    const truth = () => request(cookie, 'GET', 'session').then(keepCookie);
    await truth();
    await request(cookie, 'PUT', 'address', ADDRESS);
    const tabs = [await truth(), await truth()];
    const expected = {
      quantity: 0,
      hasAddress: true,
      member: false,
      orders: 0,
      key: tabs[0].cart.key,
      user: tabs[0].user.id,
    };
    const onTheirWay = [];

    async function advance(sent) {
      const { tab, action, seen } = sent;
      if (sent.reply) {
        onTheirWay.splice(onTheirWay.indexOf(sent), 1);
        const body = await keepCookie(sent.reply);
        tabs[tab] = body.cart ? body : (body.visit ?? tabs[tab]);
      } else {
        sent.reply = await request(sent.cookie, ...ACTIONS[action](seen));
        const isOwnCart = seen.cart.key === expected.key;
        const isAsSeen =
          (seen.cart.lines[0]?.quantity ?? 0) === expected.quantity &&
          !!seen.cart.address === expected.hasAddress;
        if (action === 'signIn' && seen.user.id === expected.user) expected.member = true;
        if (action === 'add' && isOwnCart) expected.quantity++;
        if (action === 'removeAddress' && isOwnCart) expected.hasAddress = false;
        if (action === 'signOut' && isOwnCart)
          Object.assign(expected, { quantity: 0, hasAddress: false, member: false, orders: 0 });
        if (action === 'order' && isOwnCart && isAsSeen && expected.quantity)
          Object.assign(expected, { quantity: 0, orders: expected.orders + 1 });
      }
      const { cart, user, orders } = await truth();
      Object.assign(expected, { key: cart.key, user: user.id });
      const quantity = cart.lines[0]?.quantity ?? 0;
      expect(expected).toMatchObject({
        quantity,
        hasAddress: !!cart.address,
        member: user.member,
        orders: orders.length,
      });
    }

    for (const { tab, action, advance: index } of steps) {
      if (action) onTheirWay.push({ tab, action, cookie, seen: tabs[tab] });
      else if (onTheirWay.length) await advance(onTheirWay[index % onTheirWay.length]);
    }
    while (onTheirWay.length) await advance(onTheirWay.at(-1));
  });
  await fc.assert(property, { seed: 39, numRuns: 60 });
});
