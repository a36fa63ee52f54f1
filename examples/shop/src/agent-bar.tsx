import { lazy, Suspense, useState } from 'react';
import { createPortal } from 'react-dom';
import { useWebMcpSupported } from 'webmcp-hooks/page';
import { absorbSecondClick } from './parts/second-click';
import type { ShopState } from './shop-state';
import { tellOtherTabs, useOtherTabs } from './tabs';

// A visitor without WebMCP downloads neither of these. If one fails to load, the shop goes on without it.
const Tools = lazy(() =>
  import('./agent/tools').catch(() => ({ default: () => <>The tools did not load. Reload the page.</> })),
);
const Inspector = lazy(() =>
  import('webmcp-hooks/devtools').then(
    ({ WebMcpInspector }) => ({ default: WebMcpInspector }),
    () => ({ default: () => null }),
  ),
);

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** The person's choice, in a cookie that outlasts reloads and sign-ins, and holds for every tab. */
function useAgentsAllowed() {
  const [allowed, setAllowed] = useState(() => !document.cookie.includes('shop-agents=off'));
  // The message says what was chosen, because it can reach another tab before the cookie does.
  useOtherTabs('agents-on', () => setAllowed(true));
  useOtherTabs('agents-off', () => setAllowed(false));
  function choose(on: boolean) {
    document.cookie = `shop-agents=${on ? 'on' : 'off'}; Path=/; Max-Age=${YEAR_IN_SECONDS}; SameSite=Lax`;
    setAllowed(on);
    tellOtherTabs(on ? 'agents-on' : 'agents-off');
  }
  return [allowed, choose] as const;
}

/** The switch for agents, and all that is loaded only where there can be one. */
export function AgentBar({ shop }: { shop: ShopState }) {
  const supported = useWebMcpSupported();
  const [allowed, setAllowed] = useAgentsAllowed();
  const [simulated, setSimulated] = useState(false);
  const [askedWhy, setAskedWhy] = useState(false);
  const wasAsked = askedWhy || simulated;

  async function simulate() {
    const { installModelContext } = await import('webmcp-hooks/testing');
    if (!document.modelContext) installModelContext();
    // Hooks look for the API whenever they render.
    setSimulated(true);
  }

  return (
    <section className="agent-bar" aria-label="Agent access">
      <label>
        <input
          type="checkbox"
          role="switch"
          checked={allowed}
          onChange={(event) => setAllowed(event.target.checked)}
        />
        Let agents use this shop
      </label>
      {simulated && <strong>Simulated: only the inspector can call these tools.</strong>}
      {supported ? (
        <Suspense>
          {/* A new key withdraws the tools, which cancels searches and approvals of the previous user. */}
          <Tools key={shop.user.id} shop={shop} enabled={allowed} />
        </Suspense>
      ) : (
        <>
          <code>supported: false · registered: false · error: none</code>
          <span className="actions" onClick={absorbSecondClick}>
            <button onClick={() => shop.attempt('Starting the simulation…', simulate)}>
              Simulate WebMCP in this tab
            </button>
            {!askedWhy && <button onClick={() => setAskedWhy(true)}>WebMCP: unavailable. Why?</button>}
          </span>
        </>
      )}
      {(supported || askedWhy) &&
        createPortal(
          <Suspense>
            {/* Each of the two buttons goes when it is pressed, so the panel takes the focus. */}
            <Inspector key={String(simulated)} defaultOpen={wasAsked} autoFocus={wasAsked} />
          </Suspense>,
          document.body,
        )}
    </section>
  );
}
