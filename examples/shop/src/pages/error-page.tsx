import { Link, useRouteError } from 'react-router';
import { useAgentView } from 'webmcp-hooks/page';
import { ApiError } from '../api';
import { PageHeading } from '../parts/page-heading';

export function ErrorPage() {
  const error = useRouteError();
  const unknown = error ? 'The page has a fault.' : 'There is no such page.';
  const text = error instanceof ApiError ? error.message : unknown;
  useAgentView('error', () => text);
  return (
    <section className="narrow">
      <PageHeading>
        {!error || (error instanceof ApiError && error.status === 404) ? 'Not found' : 'That did not work'}
      </PageHeading>
      <p>{text}</p>
      <Link className="button" to="/" reloadDocument>
        Back to the shop
      </Link>
    </section>
  );
}
