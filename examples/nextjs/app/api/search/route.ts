import { ITEMS } from '../../../lib/catalog';

export function GET(request: Request) {
  const query = new URL(request.url).searchParams.get('q')?.toLowerCase() ?? '';
  return Response.json(ITEMS.filter(({ title }) => title.toLowerCase().includes(query)));
}
