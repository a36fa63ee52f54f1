import { adviseOnTool } from './advice.js';
import { CallForm, type CallFormProps } from './call-form.js';
import { Advice, Code, Row } from './parts.js';
import { styles } from './styles.js';
import { toText } from './to-text.js';

export function ToolRow({ tool, call }: CallFormProps) {
  const hints = Object.entries(tool.annotations ?? {}).flatMap(([hint, on]) => (on ? [hint] : []));
  return (
    <>
      <Row name={tool.name} note={hints.join(', ')}>
        <p style={styles.text}>
          {tool.title && `${tool.title}: `}
          {tool.description}
        </p>
        <CallForm tool={tool} call={call} />
        {tool.inputSchema && <Code label="Input schema" text={toText(tool.inputSchema, 2)} />}
        {tool.outputSchema && <Code label="Output schema" text={toText(tool.outputSchema, 2)} />}
      </Row>
      <Advice lines={adviseOnTool(tool)} />
    </>
  );
}
