import { useEffect, useState } from 'react';
import { useWebMcpSupported, useWebMcpTools, type WebMcpOptions } from 'webmcp-hooks';

// Only these reach the page. A tool that the server gains later is not offered by accident.
const ALLOWED = ['find_orders', 'cancel_order'];

export function ServerTools({ url = '/api/mcp' }) {
  const supported = useWebMcpSupported();
  const [tools, setTools] = useState<WebMcpOptions[]>([]);
  useEffect(() => {
    if (!supported) return;
    const controller = new AbortController();
    // The SDK is large, so only browsers with WebMCP download it.
    void import('./mcp-connection').then(({ followTools }) => followTools(url, controller.signal, setTools));
    return () => controller.abort();
  }, [supported, url]);
  useWebMcpTools(tools.filter(({ name }) => ALLOWED.includes(name)));
  return null;
}
