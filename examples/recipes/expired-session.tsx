import axios, { isAxiosError } from 'axios';
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';

/** Mount this in the layout, in place of an interceptor that redirects to the sign-in page. */
export function SessionNotice() {
  const [expired, setExpired] = useState<{ modal?: Element | null }>();
  useEffect(() => {
    const id = axios.interceptors.response.use(null, (error: unknown) => {
      if (isAxiosError(error) && error.response?.status === 401) {
        // Nothing outside an open modal can be reached, so the notice goes inside it until it closes.
        const modal = document.querySelector('dialog:modal');
        modal?.addEventListener('close', () => setExpired((now) => now && {}));
        setExpired({ modal });
      }
      // Throw it on, so that the tool's explainError can tell the agent.
      throw error;
    });
    return () => axios.interceptors.response.eject(id);
  }, []);
  const notice = expired && (
    <p role="alert">
      Your session has expired.{' '}
      <a href="/login" target="_blank" onClick={() => setExpired(undefined)}>
        Sign in again in a new tab
      </a>
      , and your work here will stay.
    </p>
  );
  return expired?.modal ? createPortal(notice, expired.modal) : notice;
}
