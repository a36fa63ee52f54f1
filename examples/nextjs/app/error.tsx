'use client';

// This boundary lies below the root layout, so the tools there outlive a page that fails.
export default function ErrorPage() {
  return <h1>This page could not be loaded</h1>;
}
