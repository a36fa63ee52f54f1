import { useState } from 'react';
import { adviseOnTool } from '../audit/rules.js';
import type { AvailableTool } from '../core/host/available-tools.js';
import { schemaFaults } from '../core/schema/compile.js';
import { CallForm, type CallFormProps } from './call-form.js';
import { Code, Lines, Row, toText } from './parts.js';
import { styles } from './styles.js';

function ToolRow({ tool, withdrawn, onOpen }: CallFormProps & { onOpen: () => void }) {
  const hints = Object.entries(tool.annotations ?? {}).flatMap(([hint, on]) => (on ? [hint] : []));
  const faults = schemaFaults(tool);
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
      <Lines look="problem" of={faults.map((fault) => `✗ ${fault}`)} />
      <Lines look="advice" of={adviseOnTool(tool)} />
    </>
  );
}

/** Two frames may offer one name, and they stand next to each other in the sorted list. */
const keyOf = ({ name }: AvailableTool, index: number, tools: AvailableTool[]) =>
  tools[index - 1]?.name === name ? `${name} ${index}` : name;

/** A row that has been opened stays when its tool goes, with its input, its answer and its Cancel. */
export function ToolList({ tools }: { tools: AvailableTool[] }) {
  const [opened, setOpened] = useState(new Map<string, AvailableTool>());
  const offered = new Map(tools.map((tool, index) => [keyOf(tool, index, tools), tool]));
  const rows = [...new Map([...opened, ...offered])].sort(([a], [b]) => (a < b ? -1 : 1));
  return rows.map(([key, tool]) => {
    const keep = () => setOpened((known) => new Map(known).set(key, tool));
    return <ToolRow key={key} tool={tool} withdrawn={!offered.has(key)} onOpen={keep} />;
  });
}
