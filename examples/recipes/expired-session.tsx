import axios, { isAxiosError } from 'axios';
import { useEffect, useState } from 'react';

/** Mount this in the layout, in place of an interceptor that redirects to the sign-in page. */
export function SessionNotice() {
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    const id = axios.interceptors.response.use(null, (error: unknown) => {
      if (isAxiosError(error) && error.response?.status === 401) setExpired(true);
      // Throw it on, so that the tool's explainError can tell the agent.
      throw error;
    });
    return () => axios.interceptors.response.eject(id);
  }, []);
  return (
    expired && (
      <p role="alert">
        Your session has expired.{' '}
        <a href="/login" target="_blank" onClick={() => setExpired(false)}>
          Sign in again in a new tab
        </a>
        , and your work here will stay.
      </p>
    )
  );
}
