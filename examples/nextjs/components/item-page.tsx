import { setTimeout } from 'node:timers/promises';
import { notFound } from 'next/navigation';
import { findItem } from '../lib/catalog';
import { ItemView } from './item-view';

export async function ItemPage({ params }: { params: Promise<{ id: string }> }) {
  // Stands in for a database, so that a navigation takes time.
  await setTimeout(80);
  return <ItemView {...(findItem((await params).id) ?? notFound())} />;
}
