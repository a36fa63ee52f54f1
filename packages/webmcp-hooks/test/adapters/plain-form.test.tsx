import * as Checkbox from '@radix-ui/react-checkbox';
import * as RadioGroup from '@radix-ui/react-radio-group';
import * as Switch from '@radix-ui/react-switch';
import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import * as React from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readAgentView, useArrival, useFormTool, useNavigationTool, usePlainForm } from 'webmcp-hooks';
import { z } from 'zod';
import {
  deferred,
  go,
  install,
  installOnClock,
  matching,
  pass,
  pause,
  redirect,
  stubResizeObserver,
  takeLogs,
  toWait,
} from '../helpers';

beforeEach(stubResizeObserver);

const NAMED = { name: 'form', description: 'Drafts.' };
const SCHEMA = z
  .looseObject({
    title: z.string(),
    amount: z.number(),
    due: z.string(),
    customer: z.int(),
    status: z.string(),
    paid: z.boolean(),
    tags: z.array(z.string()),
    floors: z.array(z.int()),
    place: z.object({ city: z.string() }),
  })
  .partial();
const DRAFT = {
  title: 'Piñata 🦊',
  amount: 12.5,
  due: '2030-01-31',
  customer: 2,
  status: 'open',
  paid: true,
  tags: ['a', 'c'],
  floors: [1, 3],
  place: { city: 'Köln' },
};
const options = (...values) => values.map((value) => <option key={value}>{value}</option>);

function Fields() {
  const [title, setTitle] = React.useState('');
  const [tags, setTags] = React.useState(['b']);
  const toggle = (tag) => setTags(tags.includes(tag) ? tags.filter((each) => each !== tag) : [...tags, tag]);
  return (
    <>
      <input
        aria-label="Title"
        name="title"
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      <input name="amount" type="number" step="any" />
      <input name="due" type="date" />
      <select aria-label="Customer" name="customer">
        {options(1, 2)}
      </select>
      {['open', 'done'].map((status) => (
        <input key={status} name="status" type="radio" value={status} />
      ))}
      <input aria-label="Paid" name="paid" type="checkbox" />
      {['a', 'b', 'c'].map((tag) => (
        <input
          key={tag}
          name="tags[]"
          type="checkbox"
          value={tag}
          checked={tags.includes(tag)}
          onChange={() => toggle(tag)}
        />
      ))}
      <select name="floors" multiple>
        {options(1, 2, 3)}
      </select>
      <textarea name="place[city]" />
      <input aria-label="Private" name="private" />
      <input name="token" type="hidden" value="secret" />
      <input name="pin" type="password" />
      <input name="locked" readOnly />
      <fieldset disabled>
        <input name="off" />
      </fieldset>
      <input name="stubborn" value="" onChange={() => {}} />
    </>
  );
}

function OnSubmit({ agent, save, children }) {
  const form = usePlainForm(agent, { save, isSaved: (state) => !state?.message });
  function onSubmit(event) {
    event.preventDefault();
    form.save(new FormData(event.currentTarget)).catch(() => {});
  }
  const { ref } = form;
  return (
    <form ref={ref} aria-label="Form" onSubmit={onSubmit}>
      {children}
      <button>Save</button>
    </form>
  );
}

function WithAction({ agent, save: own, children }) {
  const { ref, save } = usePlainForm(agent, {
    save: (_state, data) => own(data),
    isSaved: (state) => !state?.message,
  });
  const [, action] = React.useActionState(save, {});
  return (
    <form ref={ref} aria-label="Form" action={action}>
      {children}
      <button>Save</button>
    </form>
  );
}

const shows = () =>
  decodeURIComponent(
    String(new URLSearchParams(new FormData(screen.getByLabelText('Form')))).replaceAll('+', ' '),
  );
const field = (label) => screen.getByLabelText(label);
const type = (label, value) =>
  act(async () => (fireEvent.keyDown(field(label)), fireEvent.input(field(label), { target: { value } })));

async function mountForm({
  Form = OnSubmit,
  fields = <Fields />,
  reply = async () => ({ id: 7, token: 'secret' }),
  wrap = (form) => form,
  ...tool
} = {}) {
  const agent = installOnClock();
  const save = vi.fn(reply);
  function Layout(props) {
    const form = useFormTool({ ...NAMED, inputSchema: SCHEMA, ...tool });
    useArrival('next');
    useNavigationTool({ name: 'go', description: 'Goes.', to: () => 'next', navigate() {} });
    return wrap(
      <Form agent={form} save={save}>
        {fields}
      </Form>,
      props,
      form,
    );
  }
  const view = render(<Layout />, { wrapper: React.StrictMode });
  await pass();
  return {
    ...agent,
    save,
    async draft(input = DRAFT) {
      const call = await agent.send('form', input);
      await pass(1000);
      for (const _ of ['read back', 'undone']) await act(() => pause(5));
      return call;
    },
    submit: () => act(async () => fireEvent.click(screen.getByText('Save'))),
    show: (props) => act(async () => view.rerender(<Layout {...props} />)),
  };
}

describe.for([
  ['onSubmit', OnSubmit],
  ['useActionState', WithAction],
])('with %s', ([, Form]) => {
  beforeEach(({ skip }) => skip(Form === WithAction && !React.useActionState, 'React 18 has no actions.'));

  test('every kind of control shows the draft, a double click saves once, and the answer has its types', async () => {
    const saving = deferred();
    const app = await mountForm({ Form, reply: () => saving.promise });
    const call = await app.draft();
    expect(shows()).toMatch(
      /^title=Piñata 🦊&amount=12.5&due=2030-01-31&customer=2&status=open&paid=on&tags\[]=a&tags\[]=c&floors=1&floors=3&place\[city]=Köln&/,
    );
    await type('Title', 'Mine');
    await type('Private', 'secret');
    await app.submit();
    await app.submit();
    await act(async () => saving.resolve({ id: 7, token: 'secret' }));
    await app.submit();
    expect([call.answer, app.save.mock.calls.length]).toEqual([{ ...DRAFT, title: 'Mine', id: 7 }, 1]);
    expect(await app.call('go')).toHaveProperty('view');
  });

  test('a save that resolves as not saved keeps the draft and the fields, and the next one answers', async () => {
    const app = await mountForm({ Form });
    app.save.mockResolvedValueOnce({ message: 'Database Error' });
    const call = await app.draft();
    const filled = shows();
    await app.submit();
    expect([call.answer, shows()]).toEqual(['waiting', filled]);
    await app.submit();
    expect(call.answer).toEqual({ ...DRAFT, id: 7 });
  });

  test("Radix's controls show what is saved, also after a failed save", async () => {
    const fields = (
      <>
        <Checkbox.Root aria-label="Paid" name="paid" />
        <Switch.Root aria-label="Express" name="express" defaultChecked />
        <RadioGroup.Root name="status" defaultValue="done">
          {['open', 'done'].map((status) => (
            <RadioGroup.Item key={status} value={status} aria-label={status} />
          ))}
        </RadioGroup.Root>
      </>
    );
    const app = await mountForm({ Form, fields, reply: async () => ({ message: 'No' }) });
    await app.draft({ paid: true, express: false, status: 'open' });
    await app.submit();
    const marks = ['Paid', 'Express', 'open'].map((label) => field(label).getAttribute('aria-checked'));
    expect([marks, shows()]).toEqual([['true', 'false', 'true'], 'paid=on&status=open']);
  });
});

test('a redirect is the answer, with what was submitted', async () => {
  const app = await mountForm({
    fields: <input name="amount" />,
    reply: () => Promise.reject(redirect('/invoices')),
  });
  const call = await app.draft({ amount: 3 });
  await app.submit();
  expect(call.answer).toEqual({ redirectedTo: '/invoices', submitted: { amount: 3 } });
});

test("a save that rejects keeps the draft, and the app's own reset afterwards declines it", async () => {
  const app = await mountForm({ reply: () => Promise.reject(new Error('secret')) });
  const call = await app.draft();
  await app.submit();
  expect(call.answer).toBe('waiting');
  await act(async () => field('Form').reset());
  expect(call.answer).toEqual(matching('declined', /^Saving failed(?!.*secret).*may have been saved/));
});

describe.each(['mounted', 'opened by the draft'])('in a form that is %s', (when) => {
  test.each([
    [{ nowhere: 'x' }, /nowhere: the form has no field/],
    [{ token: 'x' }, /token: the form has no field/],
    [{ pin: 'x' }, /pin: the form has no field/],
    [{ locked: 'x' }, /locked: the form has no field/],
    [{ off: 'x' }, /off: the form has no field/],
    [{ customer: 3 }, /customer: the field has no such option\. Its options are \["1","2"]/],
    [{ tags: ['a', 'z'] }, /tags: the field has no such option/],
    [{ due: 'tomorrow' }, /due: a field of type date cannot show/],
    [{ private: 'two\nlines' }, /private: a field of type text cannot show/],
    [{ private: [{ a: 1 }] }, /private: a field of type text cannot show/],
    [{ private: ['a', 'b'] }, /private: the field cannot hold that many/],
    [{ stubborn: 'x' }, /stubborn: the field did not take/],
  ])('%j is invalid_input, and no field changes', async (input, words) => {
    const wrap = (form, _props, { draft }) => (when === 'mounted' || draft) && form;
    const app = await mountForm({ wrap });
    const empty = when === 'mounted' && shows();
    expect((await app.draft({ title: 'Hi', paid: true, ...input })).answer).toEqual(
      matching('invalid_input', words),
    );
    expect(when === 'mounted' && shows()).toBe(empty);
  });
});

test.each([
  ['types', () => type('Title', 'Mine'), 'busy'],
  ['ticks a box', () => fireEvent.click(field('Paid')), 'busy'],
  [
    'has the browser fill a select',
    () => fireEvent.change(field('Customer'), { target: { value: '2' } }),
    'busy',
  ],
  ['types and deletes that again', async () => (await type('Title', 'Mine'), type('Title', '')), undefined],
  ["types into a field that is not the tool's", () => type('Private', 'Mine'), undefined],
])('a draft after the person %s', async (_what, edit, code) => {
  const app = await mountForm();
  await edit();
  expect((await app.draft({ amount: 1 })).answer.code).toBe(code);
});

test('a second draft replaces the first, also with leavesPage, and the answer has the values of both', async () => {
  const app = await mountForm({ leavesPage: true });
  const first = await app.draft({ title: 'Hi', paid: true });
  await pass(25_000);
  const second = await app.draft({ amount: 1 });
  await app.submit();
  expect(second.answer).toMatchObject({ title: 'Hi', paid: true, amount: 1 });
  expect((await app.send('form', toWait(first, { title: 'Hi', paid: true }))).answer.code).toBe('busy');
});

test('a form that closes declines its draft', async () => {
  const app = await mountForm({ wrap: (form, { isClosed }) => !isClosed && form });
  const call = await app.draft();
  await app.show({ isClosed: true });
  expect(call.answer).toEqual(matching('declined', /without saving/));
});

test.for([
  ['a tab', '/', 'waiting', ['form']],
  ['a page that the person has left', '/other', matching('declined', /dismissed/), undefined],
])('a form that is hidden in %s', async ([, path, answer, unsaved], { skip }) => {
  skip(!React.Activity, 'React 18 has no <Activity>.');
  const app = await mountForm({
    wrap: (form, { mode = 'visible' }) => <React.Activity mode={mode}>{form}</React.Activity>,
  });
  const call = await app.draft();
  await type('Title', 'Mine');
  go(path);
  await app.show({ mode: 'hidden' });
  expect([call.answer, readAgentView().unsaved]).toEqual([answer, unsaved]);
});

test("a draft whose fill never gets to the form's page ends after 20 s, and then blocks nothing", async () => {
  const app = await mountForm({ wrap: () => null, leavesPage: true, fill: () => go('/login') });
  const call = await app.draft();
  await pass(19_000);
  expect([call.answer, readAgentView().unsaved]).toEqual([matching('failed', /did not show/), undefined]);
});

test('on the server and without WebMCP, save is your own function', () => {
  const [save, seen] = [async () => {}, []];
  function Form() {
    seen.push(usePlainForm(useFormTool(NAMED), { save, isSaved: () => true }).save === save);
    return null;
  }
  render(<Form />);
  install();
  renderToString(<Form />);
  expect(seen).toEqual([true, true]);
});

describe('bad use', () => {
  beforeEach(() => {
    const quiet = (event) => event.preventDefault();
    addEventListener('error', quiet);
    return () => removeEventListener('error', quiet);
  });

  test('no isSaved', () => {
    expect(() => renderHook(() => usePlainForm(undefined, { save() {} }))).toThrow(
      /needs `save` and `isSaved`/,
    );
    takeLogs();
  });

  function Misplaced({ agent, save, isUsed }) {
    const { ref } = usePlainForm(agent, { save, isSaved: () => true });
    return <div ref={isUsed ? ref : undefined} />;
  }

  test('a ref on another element', async () => {
    const error = await mountForm({ Form: (props) => <Misplaced {...props} isUsed /> }).catch(
      (thrown) => thrown,
    );
    // Strict Mode sets a ref twice.
    expect(String(error.errors?.[0] ?? error)).toMatch(/on the <form> element, and not on a <div>/);
    takeLogs();
  });

  test('a ref on nothing', async () => {
    const app = await mountForm({ Form: Misplaced });
    const call = await app.draft();
    await pass(5000);
    expect([call.answer, takeLogs()]).toEqual([
      matching('failed', /did not happen/),
      [expect.stringContaining('on the <form> element')],
    ]);
  });
});
