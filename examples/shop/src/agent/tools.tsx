import { useToolActivity } from 'webmcp-hooks';
import { AddressTool } from './address-tool';
import { useCartTools } from './cart-tools';
import { CheckoutTool } from './checkout-tool';
import type { ToolsProps } from './common';
import { useShopPages } from './page-tools';
import { useSearchTool } from './search-tool';

/** A component of its own, so that a call re-renders nothing else. */
function Activity() {
  const { running, lastCall } = useToolActivity();
  return (
    <span role="status" className={running ? 'activity working' : 'activity'}>
      {running ? 'An agent is at work…' : lastCall && `Last call: ${lastCall.name} (${lastCall.outcome})`}
    </span>
  );
}

/** Every tool of the shop, each over the action that a button uses. Nothing outside this folder offers one. */
export default function Tools(props: ToolsProps) {
  const { supported, registered, error } = useSearchTool(props);
  useCartTools(props);
  useShopPages(props);
  return (
    <>
      <code>{`supported: ${supported} · registered: ${registered} · error: ${error?.message ?? 'none'}`}</code>
      <Activity />
      <CheckoutTool {...props} />
      <AddressTool {...props} />
    </>
  );
}
