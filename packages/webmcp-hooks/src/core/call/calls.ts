// The entry of the lazy half.
import { watchPerson } from '../person/person.js';
import { logFaults } from '../schema/faults.js';
import type { LiveTool } from '../tool/live-tool.js';
import { ToolError } from '../tool/failure.js';
import { pageWork } from '../tool/page-work.js';
import { inDevelopment } from '../tool/problems.js';
import { emptyQueue } from './queue.js';
import { allWorks } from './work.js';

export { schemaFaults } from '../schema/faults.js';
export { answer } from './answer.js';

/** Runs when a tool registers. */
export function prepare({ tool, descriptor }: LiveTool): void {
  if (globalThis.window) pageWork().person ??= watchPerson();
  if (inDevelopment() && tool.validate !== false) logFaults(descriptor, tool);
}

/** Ends all work and forgets every outcome, so that one test cannot affect the next. */
export function endAllWork(): void {
  for (const work of allWorks()) {
    work.forget();
    work.stop(new ToolError('The fake WebMCP was uninstalled during this call.', { code: 'unavailable' }));
  }
  emptyQueue();
  pageWork().person?.typing.end();
}
