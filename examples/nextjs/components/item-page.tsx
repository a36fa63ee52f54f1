import { setTimeout } from 'node:timers/promises';
import { notFound, redirect } from 'next/navigation';
import { ViewPart } from 'webmcp-hooks/next';
import { findItem } from '../lib/catalog';

export async function ItemPage({ params }: { params: Promise<{ id: string }> }) {
  // Stands in for a database, so that a navigation takes time.
  await setTimeout(80);
  const item = findItem((await params).id) ?? notFound();
  if (item.trouble === 'slow') await setTimeout(3000);
  if (item.trouble === 'fails') throw new Error('The database has lost this item.');
  if (item.trouble === 'members only') redirect('/login');
  return (
    <>
      <ViewPart name="item" value={{ id: item.id, title: item.title }} />
      <h1>{item.title}</h1>
    </>
  );
}
