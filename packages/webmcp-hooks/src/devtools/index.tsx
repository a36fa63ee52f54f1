'use client';

import { useEffect, useState, useSyncExternalStore } from 'react';
import { adviseOnList } from '../audit/rules.js';
import { problemListeners, problems } from '../core/base/index.js';
import { getHost } from '../core/host/find.js';
import { watchList } from '../core/host/list-changes.js';
import { useAvailableTools } from '../react/use-available-tools.js';
import { useWebMcpSupported } from '../react/use-web-mcp-supported.js';
import { CallLog, useCallLog } from './call-log.js';
import { CurrentView } from './current-view.js';
import { diagnose } from './diagnose.js';
import { Frame } from './frame.js';
import { Age, Lines, Section, toText } from './parts.js';
import { styles } from './styles.js';
import { ToolList } from './tool-list.js';

export interface WebMcpInspectorProps {
  /** Whether the panel starts open. Default: `false`. */
  defaultOpen?: boolean | undefined;
  /** Whether it takes the focus when it mounts, for one that a button of yours shows. Default: `false`. */
  autoFocus?: boolean | undefined;
}

function useRefusals(): string[] {
  const [messages, setMessages] = useState<string[]>([]);
  useEffect(() => {
    const update = () => setMessages([...new Set(Array.from(problems.values(), (error) => toText(error)))]);
    update();
    problemListeners.add(update);
    return () => void problemListeners.delete(update);
  }, []);
  return messages;
}

function Inspector({ defaultOpen = false, autoFocus = false }: WebMcpInspectorProps) {
  const [open, setOpen] = useState(defaultOpen);
  // From then on the panel is only hidden, which keeps its inputs, answers and running calls.
  const [wasOpened, setWasOpened] = useState(defaultOpen);
  if (open && !wasOpened) setWasOpened(true);
  const hasHost = useWebMcpSupported();
  const { supported: canList, tools, error } = useAvailableTools();
  const refused = useRefusals();
  const calls = useCallLog();
  // That a tool has come or gone is all that the inspector can see of a change of user or page.
  const { changes, changedAt } = watchList(getHost());
  const [clearedAt, setClearedAt] = useState(0);
  const isRead = (name: string) => tools.some((tool) => tool.name === name && tool.annotations?.readOnlyHint);
  const [cause, cure] = diagnose(error) ?? [];
  const whyNone = canList ? 'None is registered.' : 'This host accepts tools, but cannot list them.';
  const count = canList ? `${tools.length} ${tools.length === 1 ? 'tool' : 'tools'}` : 'on';
  const label = `WebMCP: ${cause ? 'unavailable' : count}${refused.length ? `, ${refused.length} failed` : ''}`;

  return (
    <Frame label={label} open={open} setOpen={setOpen} autoFocus={autoFocus}>
      {wasOpened && (
        <Age.Provider value={{ changedAt, clearedAt }}>
          <div style={{ ...styles.panel, display: open ? 'block' : 'none' }}>
            {cause && (
              <Section label="Why WebMCP is unavailable" title={cause}>
                <p style={styles.text}>{cure}</p>
              </Section>
            )}
            {refused.length > 0 && (
              <Section label="Failed registrations">
                <Lines look="problem" of={refused} />
              </Section>
            )}
            {!cause && (
              <Section label="Tools">
                <Lines look="muted" of={[!tools.length && whyNone]} />
                <Lines look="advice" of={adviseOnList(tools, changes)} />
                <ToolList tools={tools} />
              </Section>
            )}
            {open && <CurrentView />}
            {hasHost && (
              <CallLog calls={calls} isRead={isRead} onClear={() => setClearedAt(performance.now())} />
            )}
          </div>
        </Age.Provider>
      )}
    </Frame>
  );
}

const neverChanges = () => () => {};
const [inBrowser, onServer] = [() => true, () => false];

/** A panel for developers: why WebMCP is unavailable, the tools, a form to call them, the view, and a log of calls. */
export function WebMcpInspector(props: WebMcpInspectorProps) {
  // All it shows is about the browser, so the server and the hydrating render have nothing to draw.
  return useSyncExternalStore(neverChanges, inBrowser, onServer) ? <Inspector {...props} /> : null;
}
