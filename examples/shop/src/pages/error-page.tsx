import { Link, useRouteError } from 'react-router';

export function ErrorPage() {
  const error = useRouteError();
  return (
    <section className="narrow">
      <h1>That did not work</h1>
      <p>{error instanceof Error ? error.message : 'There is no such page.'}</p>
      <Link className="button" to="/" reloadDocument>
        Back to the shop
      </Link>
    </section>
  );
}
