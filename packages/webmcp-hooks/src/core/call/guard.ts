import { unsavedParts } from '../page/unsaved.js';
import { ToolError } from '../tool/failure.js';
import type { Tool } from '../tool/options.js';
import { pageWork } from '../tool/page-work.js';

const MAX_NAMED_FIELDS = 5;

function refuseIfUnsaved({ goTo }: Tool) {
  const names = goTo ? unsavedParts().map((name) => `"${name}"`) : [];
  if (!names.length) return;
  const message = `The person has unsaved work in ${names.join(', ')}, so the page was not changed. Ask them to save or discard it first.`;
  throw new ToolError(message, { code: 'busy' });
}

function refuseIfTyped({ guardsTyping }: Tool) {
  const fields = (guardsTyping && pageWork().person?.looseTyping()) || [];
  if (!fields.length) return;
  const names = fields
    .slice(0, MAX_NAMED_FIELDS)
    .map(({ label }) => (label ? `the field "${label}"` : 'a field that has no label'));
  const message = `The person has typed into ${names.join(', ')}, and that text could be lost, so this call changed nothing. Ask them. If they agree to lose it, call again with discardTyping: true.`;
  throw new ToolError(message, { code: 'busy' });
}

/** Throws if a navigation or a draft would cost the person their work. */
export function guardPersonsWork(tool: Tool): void {
  refuseIfUnsaved(tool);
  refuseIfTyped(tool);
}
