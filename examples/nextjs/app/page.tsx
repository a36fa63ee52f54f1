import Link from 'next/link';
import { ITEMS } from '../lib/catalog';

export default function Home() {
  return (
    <ul>
      {ITEMS.map(({ id, title, href }) => (
        <li key={id}>
          <Link href={href}>{title}</Link>
        </li>
      ))}
    </ul>
  );
}
