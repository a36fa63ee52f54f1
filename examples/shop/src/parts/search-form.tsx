import { useEffect, useRef } from 'react';
import { Form, useSearchParams } from 'react-router';

export function SearchForm() {
  const query = useSearchParams()[0].get('q') ?? '';
  const input = useRef<HTMLInputElement>(null);
  const isTyping = useRef(false);
  useEffect(() => {
    // An agent may show other results while the person is typing. Their words stay.
    if (!isTyping.current) input.current!.value = query;
  }, [query]);

  const stopTyping = () => (isTyping.current = false);
  return (
    <Form role="search" action="/" onSubmit={stopTyping}>
      <input
        ref={input}
        type="search"
        name="q"
        aria-label="Search stickers"
        placeholder="Try cat, piñata or 🦊"
        maxLength={200}
        onInput={() => (isTyping.current = true)}
        onBlur={stopTyping}
      />
      <button className="primary">Search</button>
    </Form>
  );
}
