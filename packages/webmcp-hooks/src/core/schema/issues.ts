import type { Issue } from '../tool/standard-schema.js';
import { abridge } from '../tool/text.js';

const MAX_LIST = 900;
const MAX_MESSAGE = 700;
const MAX_FIELD = 100;

function describe({ message, path = [] }: Issue): string {
  const field = Array.from(path, (step) => String(typeof step === 'object' ? step.key : step)).join('.');
  return `${field && `${abridge(field, MAX_FIELD)}: `}${abridge(message.replace(/\.$/, ''), MAX_MESSAGE)}.`;
}

/** Each field with the rule it broke, as far as that fits in a short answer. */
export function listIssues(issues: readonly Issue[]): string {
  const lines: string[] = [];
  let length = 0;
  for (const issue of issues) {
    const line = describe(issue);
    length += line.length + 1;
    if (length > MAX_LIST) return `${lines.join(' ')} And ${issues.length - lines.length} more.`;
    lines.push(line);
  }
  return lines.join(' ');
}
