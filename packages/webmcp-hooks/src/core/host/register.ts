// Offers a tool to the host, and waits for its name if another tool has that.
import { NAME_MS } from '../base/index.js';
import { published, type Descriptor } from '../tool/index.js';
import type { Host } from './find.js';
import { pendingTools } from './pending-tools.js';

/**
 * Who waits for which name on one host. Only the first in line tries again, and not while a tool of this
 * library is known to hold the name, so that attempts grow with the number of tools and not its square.
 */
function createNames(host: Host) {
  const held = new Set<string>();
  const lines = new Map<string, Set<() => void>>();
  let releases = 0;

  function retry(name: string) {
    const [first] = lines.get(name) ?? [];
    if (!held.has(name)) first?.();
  }
  const retryAll = () => lines.forEach((_line, name) => retry(name));

  return {
    /** Counts up whenever a name may have come free. */
    releases: () => releases,

    /** Notes that a registration has its name, until its signal aborts. */
    hold(name: string, signal: AbortSignal) {
      held.add(name);
      signal.addEventListener('abort', () => held.delete(name));
    },

    /** Gives the next in line a chance, as not every host has `toolchange`. */
    release(name: string) {
      releases++;
      // Not at once: an owner that only changes its descriptor takes the name back within this tick.
      if (lines.has(name)) queueMicrotask(() => retry(name));
    },

    wait(name: string, attempt: () => void) {
      lines.set(name, (lines.get(name) ?? new Set<() => void>()).add(attempt));
      host.addEventListener?.('toolchange', retryAll);
    },

    stopWaiting(name: string, attempt: () => void) {
      const line = lines.get(name);
      if (!line?.delete(attempt) || line.size) return;
      lines.delete(name);
      if (!lines.size) host.removeEventListener?.('toolchange', retryAll);
    },
  };
}

const byHost = new WeakMap<Host, ReturnType<typeof createNames>>();

function namesOn(host: Host) {
  if (!byHost.has(host)) byHost.set(host, createNames(host));
  return byHost.get(host)!;
}

export interface Offer {
  descriptor: Descriptor;
  /** Makes the descriptor fit for agents, which may take a download. */
  describe(this: void, descriptor: Descriptor): Descriptor | Promise<Descriptor>;
  execute(this: void, input?: unknown, options?: { signal?: AbortSignal | undefined }): Promise<unknown>;
}

const CURES: Record<string, string> = {
  NotAllowedError: 'Allow "tools" in the Permissions-Policy header and on any enclosing iframe',
  SecurityError: 'List only secure origins in exposedTo, and serve the page with Origin-Agent-Cluster: ?1',
  InvalidStateError: 'Give it a description, and a name of 1 to 128 ASCII letters, digits, "_", "-" or "."',
};

/** Several refusals share one error name and no message is specified, so rule out the others. */
function isNameTaken({ name, description }: Descriptor, error: Partial<Error>): boolean {
  return error.name === 'InvalidStateError' && !!description && /^[\w.-]{1,128}$/.test(name);
}

function explain(descriptor: Descriptor, cause: unknown): Error {
  // By shape, as a DOMException is not an `instanceof Error` everywhere.
  const { name = 'Error', message = String(cause) } = Object(cause) as Partial<Error>;
  const cure = isNameTaken(descriptor, { name })
    ? 'Choose another name, or remove the tool that has this one'
    : (CURES[name] ?? 'Correct the definition of the tool');
  const text = `Cannot register the tool "${descriptor.name}": ${message.replace(/\.$/, '')}. ${cure}.`;
  return Object.assign(new Error(text, { cause }), { name });
}

/** Registers a descriptor until `signal` aborts. Rejects with an error that says tool, cause and cure. */
export async function register(host: Host, offer: Offer, signal: AbortSignal): Promise<void> {
  const { descriptor, describe, execute } = offer;
  const { exposedTo, fault } = descriptor;
  const names = namesOn(host);
  const release = () => names.release(descriptor.name);
  signal.addEventListener('abort', release);
  try {
    if (fault) throw fault;
    let described = describe(descriptor);
    // Otherwise the tool registers in this tick, so that a commit is one change of the list.
    if (described instanceof Promise) described = await described;
    if (signal.aborted) throw signal.reason;
    await host.registerTool({ ...published(described), execute }, { signal, exposedTo });
    if (!signal.aborted) names.hold(descriptor.name, signal);
  } catch (cause) {
    signal.removeEventListener('abort', release);
    throw explain(descriptor, cause);
  }
}

/**
 * Registers a descriptor, waiting for its name if that is taken. `report` hears `null` once the host
 * accepts, and each distinct refusal. It hears nothing after the returned function has unregistered.
 */
export function keepRegistered(host: Host, offer: Offer, report: (error: Error | null) => void): () => void {
  const { descriptor } = offer;
  const { name } = descriptor;
  const names = namesOn(host);
  const controller = new AbortController();
  const { signal } = controller;
  let refusal: string | undefined;
  let trying = false;

  // An arrival waits for this, so that the agent's next call cannot reach a tool of the previous page.
  let resolve!: () => void;
  const pending = new Promise<void>((done) => (resolve = done));
  let timer: ReturnType<typeof setTimeout> | undefined;
  pendingTools().add(pending);
  function stopDelayingArrival() {
    clearTimeout(timer);
    pendingTools().delete(pending);
    resolve();
  }

  function attempt() {
    if (trying) return;
    const releasesBefore = names.releases();
    function settle(error: Error | null) {
      trying = false;
      if (signal.aborted) return;
      if (error && isNameTaken(descriptor, error)) {
        timer ??= setTimeout(stopDelayingArrival, NAME_MS);
        // The owner may have left while the refusal was on its way.
        if (names.releases() !== releasesBefore) return attempt();
        names.wait(name, attempt);
      } else {
        stopDelayingArrival();
        names.stopWaiting(name, attempt);
        if (error) names.release(name);
      }
      if (!error || error.message !== refusal) report(error);
      refusal = error?.message;
    }
    trying = true;
    register(host, offer, signal).then(() => settle(null), settle);
  }

  attempt();
  return () => {
    stopDelayingArrival();
    names.stopWaiting(name, attempt);
    controller.abort();
  };
}
