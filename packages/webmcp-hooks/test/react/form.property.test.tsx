import { act, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { useFormTool } from 'webmcp-hooks';
import { deferred, install } from '../helpers';

const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('call'), text: fc.constantFrom('a', 'b') }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('wait'), ms: fc.constantFrom(100, 500, 25_000) }) },
  {
    weight: 8,
    arbitrary: fc.record({ kind: fc.constantFrom('cancel', 'edit', 'save', 'succeed', 'fail', 'dismiss') }),
  },
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('save', 'succeed') }) },
  { weight: 1, arbitrary: fc.constant({ kind: 'withdraw' }) },
);

/** A form as the manual teaches it: `dirty` says whether the person has edited it. */
function useEditor({ enabled, onFill }) {
  const [field, setField] = useState({ text: '', edited: false });
  const form = useFormTool({
    name: 'note',
    description: 'Drafts a note.',
    enabled,
    dirty: field.edited,
    fill({ text }) {
      onFill();
      setField({ text, edited: false });
    },
  });
  return { form, field, setField };
}

test('however a person and an agent interleave, no edit is lost and every answer is true', async () => {
  vi.useFakeTimers();
  let answeredWithSave = 0;

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 30, size: 'max' }),
    async (steps) => {
      const agent = install();
      const calls = [];
      const saves = [];
      const dismissed = new Set();
      let lastClick = -Infinity;
      let fillTooSoon = false;
      const props = {
        enabled: true,
        onFill: () => (fillTooSoon ||= Date.now() - lastClick < 500),
      };
      const { result, rerender, unmount } = renderHook(useEditor, { initialProps: props });
      const pending = () => saves.find(({ state }) => state === 'pending');

      const actions = {
        call({ text }) {
          const call = { text, caller: new AbortController() };
          const settle = (answer) => (call.answer = answer);
          calls.push(call);
          void agent.registrations.at(-1).execute({ text }, call.caller).then(settle, settle);
        },
        wait: ({ ms }) => vi.advanceTimersByTimeAsync(ms),
        cancel: () => calls.find(({ answer }) => !answer)?.caller.abort('cancelled'),
        edit: () => result.current.setField(({ text }) => ({ text: `${text}!`, edited: true })),
        save() {
          const { form, field } = result.current;
          if (form.draft) lastClick = Date.now();
          saves.push({
            ...deferred(),
            state: 'pending',
            draft: form.draft,
            saved: { id: saves.length, text: field.text },
          });
          form.submit(saves.at(-1).promise).catch(() => {});
        },
        succeed() {
          const save = pending();
          if (!save) return;
          save.state = 'stored';
          save.resolve(save.saved);
          result.current.setField((field) => ({ ...field, edited: false }));
        },
        fail() {
          const save = pending();
          if (!save) return;
          save.state = 'failed';
          save.reject(new Error('secret'));
        },
        dismiss() {
          const { form, setField } = result.current;
          if (form.draft) lastClick = Date.now();
          dismissed.add(form.draft?.text);
          form.decline();
          setField({ text: '', edited: false });
        },
      };

      try {
        for (const each of steps) {
          const {
            field,
            form: { draft },
          } = result.current;
          if (each.kind === 'withdraw') for (const enabled of [false, true]) rerender({ ...props, enabled });
          await act(async () => actions[each.kind]?.(each));
          // Nothing that the agent or the clock does may cost the person their work.
          if (!field.edited || !['call', 'wait', 'cancel'].includes(each.kind)) continue;
          expect(result.current.field).toBe(field);
          if (!draft) continue;
          expect(result.current.form.draft).toBe(draft);
        }
        await act(() => vi.advanceTimersByTimeAsync(25_000));

        expect(fillTooSoon).toBe(false);
        for (const { text, answer } of calls) {
          expect(JSON.stringify(answer)).not.toContain('secret');
          expect(answer.code !== 'declined' || dismissed.has(text)).toBe(true);
          if (answer.isError || answer === 'cancelled') continue;
          answeredWithSave++;
          expect(saves.find(({ saved }) => saved.id === answer.id)).toMatchObject({
            state: 'stored',
            draft: { text },
          });
        }
      } finally {
        unmount();
        agent.uninstall();
      }
    },
  );
  await fc.assert(property, { seed: 17, numRuns: 200 });
  expect(answeredWithSave).toBeGreaterThan(20);
});
