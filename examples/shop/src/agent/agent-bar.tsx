import { useSearchCatalogTool, useToolActivity } from 'webmcp-hooks';
import { search } from '../api';
import type { ShopState } from '../shop-state';

export interface Simulation {
  simulated: boolean;
  simulate: () => Promise<void>;
}

/** A component of its own, so that a call re-renders nothing else. */
function Activity() {
  const { running, lastCall } = useToolActivity();
  return (
    <span role="status" className={running ? 'activity working' : 'activity'}>
      {running ? 'An agent is at work…' : lastCall && `Last call: ${lastCall.name} (${lastCall.outcome})`}
    </span>
  );
}

/** Owns the search tool, and shows its state. */
export function AgentBar({ shop, simulation }: { shop: ShopState; simulation: Simulation }) {
  const { supported, registered, error } = useSearchCatalogTool({
    search,
    enabled: shop.agentsAllowed,
    exposedTo: shop.partnerOrigins,
  });

  return (
    <section className="agent-bar" aria-label="Agent access">
      <label>
        <input
          type="checkbox"
          role="switch"
          checked={shop.agentsAllowed}
          onChange={(event) => shop.setAgentsAllowed(event.target.checked)}
        />
        Let agents use this shop
      </label>
      <code>{`supported: ${supported} · registered: ${registered} · error: ${error?.message ?? 'none'}`}</code>
      {!supported && (
        <button onClick={() => shop.attempt(simulation.simulate())}>Simulate WebMCP in this tab</button>
      )}
      {simulation.simulated && <strong>Simulated: only the inspector can call these tools.</strong>}
      <Activity />
    </section>
  );
}
