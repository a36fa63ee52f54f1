import type { Awaitable, InputOfSchema, ToolSettings } from '../tool/index.js';

export interface CatalogItem {
  id: string;
  title: string;
}

/** The app's own search: read-only, and authorised for the current user. Other fields of a row stay in the page. */
export type CatalogSearch = (query: string, options: BasicRequest) => Awaitable<readonly CatalogItem[]>;

type BasicRequest = { signal: AbortSignal; limit: number };

/** What a service may give in place of an array. */
export interface SearchPage<TRow extends CatalogItem = CatalogItem> {
  items: readonly TRow[];
  /** How many rows match in all. */
  total?: number | undefined;
  /** With `paged: 'cursor'`, what to pass as `cursor` for the next page. Leave it out on the last page. */
  nextCursor?: string | null | undefined;
}

export interface SearchResult<TRow extends CatalogItem = CatalogItem> {
  query: string;
  results: TRow[];
  returned: number;
  /** Present only when the service gave one. */
  total?: number;
  /** Present only when rows were dropped. */
  truncated?: true;
  /** Present only for a full page, with no `total` and nothing dropped. */
  mayHaveMore?: true;
  /** The `offset` of the next page. Present only with `paged: true`, when more may follow. */
  nextOffset?: number;
  /** The `cursor` of the next page. Present only with `paged: 'cursor'`, when the service gave one. */
  nextCursor?: string;
}

interface SearchSettings extends Pick<ToolSettings, 'title' | 'exposedTo' | 'onError' | 'explainError'> {
  /** Default: `'search_catalog'`. */
  name?: string | undefined;
  /** Default: says what is searched, what is returned, what narrows it, and that nothing is changed. */
  description?: string | undefined;
  /** The most rows to ask for and to return. Default: 20. */
  limit?: number | undefined;
  /** The deadline of a search. Default: 10,000. */
  timeoutMs?: number | undefined;
  /** Drops whole rows from the end until the result's JSON fits. Not for `paged: 'cursor'`. Default: no maximum. */
  maxOutputChars?: number | undefined;
  /** Whether a failure is returned or thrown. Default: `'result'` in the hook, `'throw'` in `registerSearchTool`. */
  errors?: ToolSettings['errors'];
}

/** The options of a plain search, by query alone. */
export interface SearchToolOptions extends SearchSettings {
  /** The service to expose. Required. */
  search: CatalogSearch;
}

/** TypeScript checks `fields` once before it has looked at an inline service, and then takes this row. */
export type UnknownRow = CatalogItem & Record<string, unknown>;

/** The odd member turns a schema of Zod, Valibot or ArkType into a compile error that names the cure. */
export type FilterSchemas = Record<
  string,
  object & { readonly '~standard'?: "A filter must be a JSON Schema, such as { type: 'string' }." }
>;

type FiltersOf<TFilters> = InputOfSchema<{ type: 'object'; properties: TFilters }>;

/** `true` pages by offset. */
export type Paging = boolean | 'cursor';

type PagingOf<TPaged> = [TPaged] extends [true]
  ? { offset: number }
  : (true extends TPaged ? { offset?: number } : unknown) &
      ('cursor' extends TPaged ? { cursor?: string } : unknown);

/** The second argument of a service, which has a member for each option in use. */
type RequestOf<TFilters, TSort, TPaged> = BasicRequest &
  ([TFilters] extends [never] ? unknown : { filters: FiltersOf<TFilters> }) &
  ([TSort] extends [never] ? unknown : { sort?: TSort }) &
  PagingOf<TPaged>;

type Scalar = string | number | boolean | null | undefined | Date;

/** Whether a type allows a value that may leave the page. */
type MayLeave<TValue> = TValue extends readonly (infer TItem)[]
  ? MayLeave<TItem>
  : TValue extends Scalar
    ? true
    : string extends TValue
      ? true
      : never;

/** The keys of a row that hold an object. A search fails for every row that has such a field. */
type ObjectKeys<TRow> = {
  [TKey in keyof TRow]-?: [NonNullable<TRow[TKey]>] extends [never]
    ? never
    : [MayLeave<NonNullable<TRow[TKey]>>] extends [never]
      ? TKey
      : never;
}[keyof TRow];

/**
 * A row without those keys. This is read through `keyof`, because that lets TypeScript fall back on the
 * constraint of a generic row, where it would otherwise refuse every key.
 */
type Leavable<TRow> = TRow extends unknown
  ? [ObjectKeys<TRow>] extends [never]
    ? Record<string, unknown>
    : Omit<TRow, ObjectKeys<TRow>>
  : never;

type Rows<TRow extends CatalogItem> = readonly TRow[] | SearchPage<TRow>;

/** The options of any search, with a service that they type. */
export interface InferredSearchOptions<
  TRow extends CatalogItem,
  TFilters,
  TSort,
  TPaged,
> extends SearchSettings {
  /** The service to expose. It gives rows, or `{ items, total, nextCursor }`. Required. */
  search: (query: string, request: NoInfer<RequestOf<TFilters, TSort, TPaged>>) => Awaitable<Rows<TRow>>;
  /** The keys of a row that may leave the page, beside `id` and `title`. Default: none. */
  fields?: readonly NoInfer<keyof TRow & keyof Leavable<TRow> & string>[] | undefined;
  /** A JSON Schema for each filter that an agent may send beside `query`. Default: none. */
  filters?: TFilters | undefined;
  /** The orders that an agent may ask the service for. Default: none. */
  sorts?: readonly TSort[] | undefined;
  /** `true` lets an agent send `offset` and `limit`, and `'cursor'` lets it send `cursor` and `limit`. Default: `false`. */
  paged?: TPaged | undefined;
}

/** Those options once inference has done its work. */
export interface AnySearchOptions extends Omit<
  InferredSearchOptions<UnknownRow, FilterSchemas, string, Paging>,
  'search'
> {
  search(this: void, query: string, request: never): unknown;
}
