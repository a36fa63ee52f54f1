import * as Checkbox from '@radix-ui/react-checkbox';
import * as RadioGroup from '@radix-ui/react-radio-group';
import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { beforeEach, describe, expect, test } from 'vitest';
import { useArrival, useFormTool, useNavigationTool } from 'webmcp-hooks';
import { go, installOnClock, matching, mountTool, pass, pause, stubResizeObserver } from '../helpers';

beforeEach(stubResizeObserver);

const field = (label = 'Field') => screen.getByLabelText(label);
const type = (value) => fireEvent.input(field(), { target: { value } });
const click = (label) => [fireEvent.pointerDown, fireEvent.click].forEach((fire) => fire(field(label)));
const InForm = ({ children, ...props }) => (
  <form aria-label="Form" onSubmit={(event) => event.preventDefault()} {...props}>
    {children}
    <button>Save</button>
  </form>
);

async function mountPage(page, navigate = () => {}) {
  const agent = installOnClock();
  renderHook(() => {
    useArrival('here');
    useNavigationTool({ name: 'go', description: 'Goes.', to: ({ place = 'here' }) => place, navigate });
  });
  const view = render(page);
  await pass();
  return { ...agent, ...view, isBusy: async () => (await agent.call('go')).code === 'busy' };
}

describe.each([
  [
    'a select',
    <select key="" aria-label="Field">
      <option>S</option>
      <option>M</option>
    </select>,
    (value) => (
      fireEvent.pointerDown(field()),
      fireEvent.change(field(), { target: { value: value ? 'M' : 'S' } })
    ),
  ],
  ['a checkbox', <input key="" aria-label="Field" type="checkbox" />, () => click()],
  [
    'a radio button',
    ['S', 'M'].map((size) => (
      <input
        key={size}
        aria-label={size}
        type="radio"
        name="size"
        value={size}
        defaultChecked={size === 'S'}
      />
    )),
    (value) => click(value ? 'M' : 'S'),
  ],
  ["Radix's checkbox", <Checkbox.Root key="" aria-label="Field" name="gift" />, () => click()],
  [
    "Radix's radio group",
    <RadioGroup.Root key="" name="size" defaultValue="S">
      {['S', 'M'].map((size) => (
        <RadioGroup.Item key={size} value={size} aria-label={size} />
      ))}
    </RadioGroup.Root>,
    (value) => click(value ? 'M' : 'S'),
  ],
])('%s', (_what, control, choose) => {
  test('counts in a form while it is changed', async () => {
    const { isBusy } = await mountPage(<InForm>{control}</InForm>);
    choose(true);
    expect(await isBusy()).toBe(true);
    choose(false);
    expect(await isBusy()).toBe(false);
  });

  test.each([
    ['outside a form', control],
    ['in a form that has no submit button', <form key="">{control}</form>],
    [
      'under data-webmcp-saved',
      <InForm key="" data-webmcp-saved>
        {control}
      </InForm>,
    ],
  ])('stops no navigation %s', async (_where, page) => {
    const { isBusy } = await mountPage(page);
    choose(true);
    expect(await isBusy()).toBe(false);
  });
});

test("a choice that the app changes is not the person's", async () => {
  const page = (checked) => (
    <InForm>
      <Checkbox.Root name="gift" checked={checked} />
    </InForm>
  );
  const { isBusy, rerender } = await mountPage(page(false));
  rerender(page(true));
  expect(await isBusy()).toBe(false);
});

describe('text in a form', () => {
  async function typeAndSubmit() {
    const page = await mountPage(
      <InForm>
        <input aria-label="Field" />
      </InForm>,
    );
    type('Half');
    fireEvent.submit(field('Form'));
    return page;
  }

  test('is free only 10 s after its submit', async () => {
    const { isBusy } = await typeAndSubmit();
    await pass(9999);
    expect(await isBusy()).toBe(true);
    await pass(1);
    expect(await isBusy()).toBe(false);
  });

  test.each([
    ['a save that succeeds', () => 'saved', false],
    ['a save that fails', () => Promise.reject(new Error('No')), true],
    ['a refusal of the server', () => new Response('', { status: 500 }), true],
    ['a save during which the person typed on', () => pause().then(() => type('Half more')), true],
  ])('after %s', async (_what, save, expected) => {
    const { isBusy } = await typeAndSubmit();
    const { result } = renderHook(() => useFormTool({ name: 'form', description: 'A form.' }));
    await act(() => result.current.submit(save()).catch(() => {}));
    expect(await isBusy()).toBe(expected);
  });
});

test("a filter's text that a write has taken out of the address again does not count until it is edited", async () => {
  const { call, isBusy } = await mountPage(<input aria-label="Field" />);
  await mountTool({ execute: () => go('/?q=other') });
  type('moon');
  go('/?q=moon');
  await call('greet');
  expect(await isBusy()).toBe(false);
  type('moons');
  expect(await isBusy()).toBe(true);
});

test('if a router cannot call a navigation off, the agent hears that the text was lost', async () => {
  const { send, unmount } = await mountPage(<input aria-label="Field" />);
  const call = await send('go', { place: 'next' });
  type('Half');
  unmount();
  renderHook(() => useArrival('next'));
  await act(() => pause(50));
  expect(call.answer).toEqual(matching('failed', /"Field", and that text was lost/));
});

test.each([
  ['an open dialog', 'dialog', matching('busy', /"Field" of an open dialog/)],
  ['the page', undefined, 'waiting'],
])('a draft, while the person has typed into %s', async (_where, role, answer) => {
  const { send } = await mountPage(
    <div role={role}>
      <input aria-label="Field" />
    </div>,
  );
  renderHook(() => useFormTool({ name: 'form', description: 'A form.' }));
  type('Half');
  const call = await send('form');
  await pass(1000);
  expect(call.answer).toEqual(answer);
});

test.each([
  ['text', 'Too formal.', /reason given was: Too formal\.$/],
  ['an event', new Event('click'), /trying again\.$/],
])('a draft that is declined with %s', async (_what, reason, words) => {
  const { send } = installOnClock();
  const { result } = renderHook(() => useFormTool({ name: 'form', description: 'A form.' }));
  const call = await send('form');
  await act(async () => result.current.decline(reason));
  expect(call.answer).toEqual(matching('declined', words));
});
