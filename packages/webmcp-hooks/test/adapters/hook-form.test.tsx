// react-hook-form itself, in jsdom. React 18 runs version 7.51.
import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import Type from 'typebox';
import { expect, test, vi } from 'vitest';
import { readAgentView, useArrival, useFormTool, useNavigationTool } from 'webmcp-hooks';
import { useHookForm } from 'webmcp-hooks/react-hook-form';
import { z } from 'zod';
import { go, installOnClock, matching, pass, pause } from '../helpers';

const POST = z.object({ title: z.string(), owner: z.string(), city: z.string() }).partial();

async function mountForm({
  inputSchema = POST,
  defaultValues,
  save = () => ({ id: 7, token: 'secret' }),
} = {}) {
  const agent = installOnClock();
  const app = { onSave: vi.fn((values) => save(values, app.form)) };
  function Form({ tool }) {
    const form = useForm({ defaultValues: { title: '', city: '', pin: '1234', ...defaultValues } });
    const { key, handleSubmit } = useHookForm(tool, form);
    const [cities, setCities] = useState([]);
    useEffect(() => void Object.assign(app, { form, setCities }), [form]);
    return (
      <form
        key={key}
        aria-label="Post"
        onSubmit={(event) => void handleSubmit(app.onSave)(event).catch(() => {})}
      >
        <input aria-label="Title" {...form.register('title', { required: true })} />
        <input aria-label="Pin" {...form.register('pin')} />
        <select aria-label="City" {...form.register('city')}>
          {cities.map((city) => (
            <option key={city}>{city}</option>
          ))}
        </select>
        <button type="button" onClick={() => form.setValue('owner', undefined)}>
          Clear the owner
        </button>
        <button>Save</button>
      </form>
    );
  }
  function Layout({ isOpen = true }) {
    const tool = useFormTool({ name: 'post', description: 'Drafts.', inputSchema });
    useArrival('next');
    useNavigationTool({ name: 'go', description: 'Goes.', to: () => 'next', navigate() {} });
    return isOpen && <Form tool={tool} />;
  }
  const view = render(<Layout />, { wrapper: StrictMode });
  await pass(1);
  await pause(2);
  return Object.assign(app, {
    agent,
    send: async (input = { title: 'Hi' }) => [await agent.send('post', input), await pass(1000)][0],
    submit: () => act(async () => fireEvent.submit(screen.getByRole('form'))),
    close: () => act(async () => view.rerender(<Layout isOpen={false} />)),
  });
}

const field = (label) => screen.getByLabelText(label);
const type = (label, value) => act(async () => fireEvent.input(field(label), { target: { value } }));

test("a double click saves once, the agent gets only the tool's fields, and can then go on at once", async () => {
  const app = await mountForm();
  const call = await app.send();
  await type('Title', 'Hello');
  await app.submit();
  await app.submit();
  expect([call.answer, app.onSave.mock.calls.length]).toEqual([{ title: 'Hello', city: '', id: 7 }, 1]);
  expect(await app.agent.call('go')).toHaveProperty('view');
});

test('an invalid submit saves nothing, and the draft stays', async () => {
  const app = await mountForm();
  const call = await app.send({ title: '' });
  await app.submit();
  expect([call.answer, app.onSave.mock.calls, readAgentView().unsaved]).toEqual(['waiting', [], ['post']]);
  await app.close();
  expect(call.answer).toEqual(matching('declined', /without saving/));
});

test('a field that the schema renames is not overwritten, and is in the answer', async () => {
  const app = await mountForm({
    inputSchema: z.object({ headline: z.string() }).transform(({ headline }) => ({ title: headline })),
  });
  await type('Title', 'Mine');
  expect([(await app.send({ headline: 'Hi' })).answer.code, field('Title').value]).toEqual(['busy', 'Mine']);
  await type('Title', '');
  const call = await app.send({ headline: 'Hi' });
  await app.submit();
  expect(call.answer).toEqual({ title: 'Hi', id: 7 });
});

test('a picker that the person has cleared is not overwritten', async () => {
  const app = await mountForm({ defaultValues: { owner: 'ann' } });
  fireEvent.click(screen.getByText('Clear the owner'));
  expect([(await app.send({ owner: 'bob' })).answer.code, app.form.getValues('owner')]).toEqual([
    'busy',
    undefined,
  ]);
});

const PART = Type.Object({ name: Type.String(), parent: Type.Optional(Type.Ref('Part')) });
test.each([
  ['a record', z.object({ title: z.string(), parts: z.record(z.string(), z.object({ name: z.string() })) })],
  [
    'a reference that cannot be followed',
    Type.Object({ title: Type.String(), parts: Type.Object({ a: Type.Cyclic({ Part: PART }, 'Part') }) }),
  ],
])('below %s, the agent gets only what it has written', async (_what, inputSchema) => {
  const parts = { a: { name: 'Old', cost: 'secret' }, b: { name: 'secret' } };
  const app = await mountForm({ inputSchema, defaultValues: { parts } });
  const call = await app.send({ title: 'Hi', parts: { a: { name: 'New' } } });
  await app.submit();
  expect(call.answer).toEqual({ title: 'Hi', parts: { a: { name: 'New' } }, id: 7 });
});

test('a value with a cycle or a BigInt does no harm', async () => {
  class Option {
    self = this;
    count = 1n;
  }
  const app = await mountForm({ defaultValues: { owner: new Option(), big: 2n } });
  const call = await app.send();
  await app.submit();
  expect(call.answer).toEqual({ title: 'Hi', city: '', id: 7 });
});

test.each([
  [['Bonn', 'Köln'], 'Köln'],
  [['Bonn', 'Ulm'], 'Bonn'],
])('a select whose options %j come after the draft saves what it shows', async (cities, city) => {
  const app = await mountForm();
  const call = await app.send({ title: 'Hi', city: 'Köln' });
  await act(async () => app.setCities(cities));
  expect(field('City').value).toBe(city);
  await app.submit();
  expect([call.answer.city, app.onSave.mock.calls[0][0].city]).toEqual([city, city]);
});

test.each([
  ['rejects', () => Promise.reject(new Error('504'))],
  ['resolves with a Response that is not ok', () => new Response('', { status: 504 })],
  ['sets an error on a field', (_values, form) => form.setError('title', { message: 'Taken' })],
  ['sets an error on the form', (_values, form) => form.setError('root.server', { type: '422' })],
])('a save that %s keeps the draft, whose end says that it may have been saved', async (_what, save) => {
  const app = await mountForm({ save });
  const call = await app.send();
  await app.submit();
  await pass(25_000);
  expect([call.answer.code, field('Title').value]).toEqual(['pending', 'Hi']);
  await app.close();
  const { error, data } = (await app.send({ title: 'Other' })).answer;
  expect([error, data.answer]).toEqual([
    expect.stringContaining('may have happened'),
    matching('declined', /^Saving failed.*may have been saved/),
  ]);
});

test('an error on a field that has changed since the submit does not fail the save', async () => {
  const app = await mountForm({
    save: (_values, form) => (form.setValue('title', ''), form.setError('title', { type: 'required' })),
  });
  const call = await app.send();
  await app.submit();
  expect(call.answer).toEqual({ title: 'Hi', city: '' });
});

test("a draft does not follow the form to another page's record", async () => {
  const app = await mountForm();
  const call = await app.send();
  go('/other');
  await act(async () => app.form.reset({ title: 'Other' }));
  expect([call.answer.code, field('Title').value]).toEqual(['declined', 'Other']);
});
