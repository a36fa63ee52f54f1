import { useEffect, useState } from 'react';
import { adviseOnTool } from '../audit/rules.js';
import type { AvailableTool } from '../core/host/available-tools.js';
import { loadLazyHalf } from '../core/lazy-half.js';
import { CallForm } from './call-form.js';
import { Advice, Code, Row } from './parts.js';
import { styles } from './styles.js';
import { toText } from './to-text.js';

/** What cannot be enforced in a tool's schemas, from the code that would enforce them. */
function useSchemaFaults(tool: AvailableTool): string[] {
  const [findFaults, setFindFaults] = useState<(tool: AvailableTool) => string[]>();
  const hasSchema = !!(tool.inputSchema ?? tool.outputSchema);
  useEffect(() => {
    // A call reports a failure to load.
    if (hasSchema)
      loadLazyHalf().then(
        ({ schemaFaults }) => setFindFaults(() => schemaFaults),
        () => {},
      );
  }, [hasSchema]);
  return findFaults?.(tool) ?? [];
}

function ToolRow({
  tool,
  withdrawn,
  onOpen,
}: {
  tool: AvailableTool;
  withdrawn: boolean;
  onOpen: () => void;
}) {
  const hints = Object.entries(tool.annotations ?? {}).flatMap(([hint, on]) => (on ? [hint] : []));
  const faults = useSchemaFaults(tool);
  return (
    <>
      <Row name={tool.name} note={withdrawn ? 'no longer on offer' : hints.join(', ')} onOpen={onOpen}>
        <p style={styles.text}>
          {tool.title && `${tool.title}: `}
          {tool.description}
        </p>
        <CallForm tool={tool} withdrawn={withdrawn} />
        {tool.inputSchema && <Code label="Input schema" text={toText(tool.inputSchema, 2)} />}
        {tool.outputSchema && <Code label="Output schema" text={toText(tool.outputSchema, 2)} />}
      </Row>
      {faults.map((fault) => (
        <p key={fault} style={styles.problem}>
          ✗ {fault}
        </p>
      ))}
      <Advice lines={adviseOnTool(tool)} />
    </>
  );
}

/** Two frames may offer one name, and they stand next to each other in the sorted list. */
function keyOf({ name }: AvailableTool, index: number, tools: AvailableTool[]) {
  return tools[index - 1]?.name === name ? `${name} ${index}` : name;
}

/** A row that has been opened stays when its tool goes, with its input, its answer and its Cancel. */
export function ToolList({ tools }: { tools: AvailableTool[] }) {
  const [opened, setOpened] = useState(new Map<string, AvailableTool>());
  const offered = new Map(tools.map((tool, index) => [keyOf(tool, index, tools), tool]));
  return [...new Map([...opened, ...offered])]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, tool]) => (
      <ToolRow
        key={key}
        tool={tool}
        withdrawn={!offered.has(key)}
        onOpen={() => setOpened((known) => new Map(known).set(key, tool))}
      />
    ));
}
