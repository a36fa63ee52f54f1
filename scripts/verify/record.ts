import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Step } from './agent-client';

export interface Run {
  task: string;
  route: string;
  startingState: object;
  trace: Step[];
  outcome: { reported: unknown; expected: unknown; matches: boolean };
}

export interface VerifyRecord {
  browser: string;
  client: string;
  runs: Run[];
}

const NOTE = 'These runs are scripted. No model took part, so they say nothing about how one would fare.';

function toRow({ task, route, trace, outcome }: Run) {
  const sum = (measure: (step: Step) => number) => trace.reduce((total, step) => total + measure(step), 0);
  return [
    task,
    route,
    trace.length,
    sum(({ answer }) => answer.length),
    sum(({ ms }) => ms),
    outcome.matches ? 'matches' : 'MISMATCH',
  ];
}

/** Writes record.json and record.md, and returns the text of the second. */
export async function writeRecord(record: VerifyRecord, folder: string): Promise<string> {
  const heading = ['Task', 'Route', 'Steps', 'Characters returned', 'ms', 'Against the server'];
  const rows = [heading, heading.map(() => '---'), ...record.runs.map(toRow)];
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  const text = `Chrome ${record.browser}, driven by ${record.client}, signed in as a member.\n${NOTE}\n\n${table}\n`;
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'record.json'), JSON.stringify({ note: NOTE, ...record }, null, 2));
  await writeFile(join(folder, 'record.md'), text);
  return text;
}
