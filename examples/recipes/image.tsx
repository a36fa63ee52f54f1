import type { RefObject } from 'react';
import { ToolError, useWebMcp } from 'webmcp-hooks';

export function useChartTool(canvas: RefObject<HTMLCanvasElement | null>) {
  useWebMcp({
    name: 'get_chart',
    description: 'Returns the chart that the page shows, as a PNG image.',
    annotations: { readOnlyHint: true },
    execute() {
      const data = canvas.current?.toDataURL('image/png').split(',')[1];
      if (!data) throw new ToolError('The page shows no chart at present.');
      // This is the shape in which MCP carries an image. The bytes are base64 text.
      return { content: [{ type: 'image', mimeType: 'image/png', data }] };
    },
  });
}
