export default function Loading() {
  return <p>Loading the poster…</p>;
}
