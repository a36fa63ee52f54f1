import { lazy, Suspense } from 'react';
import { useLocation } from 'react-router';
import { useArrival, useWebMcpSupported } from 'webmcp-hooks/page';

const OrderTool = lazy(async () => ({ default: (await import('./safe-retry')).OrderTool }));

function Arrival() {
  useArrival(useLocation().pathname);
  return null;
}

export function OrderPage() {
  const supported = useWebMcpSupported();
  return (
    <>
      <h1>Order</h1>
      {/* Both are in one boundary, so the page arrives only when its tools have loaded. */}
      <Suspense>
        {supported && <OrderTool />}
        <Arrival />
      </Suspense>
    </>
  );
}
