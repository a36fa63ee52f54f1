import { ToolError, useAgentView, useToolConfirmation, useWebMcp, versionOf } from 'webmcp-hooks';
import { ApprovalDialog } from 'webmcp-hooks/dialog';
import { z } from 'zod';
import { create } from 'zustand';

type Task = { id: string; title: string; done: boolean };
const change = z.object({ id: z.string(), title: z.string().optional(), done: z.boolean().optional() });
const bulkChange = z.object({ ids: z.array(z.string()).min(1), done: z.boolean() });

export const useTasks = create<{ tasks: Task[]; editing?: string }>(() => ({ tasks: [] }));

const update = (ids: string[], fields: Partial<Task>) =>
  useTasks.setState(({ tasks }) => ({
    tasks: tasks.map((task) => (ids.includes(task.id) ? { ...task, ...fields } : task)),
  }));
const withVersion = (task: Task) => ({ ...task, version: versionOf(task) });

/** The task with this id, if an agent may change it. */
function changeable(id: string): Task {
  const { tasks, editing } = useTasks.getState();
  // The editor holds the old values, so the person's Save would undo the agent's change.
  if (id === editing)
    throw new ToolError(`The person is editing task ${id}. Try again later.`, { code: 'busy' });
  const task = tasks.find((each) => each.id === id);
  if (!task) throw new ToolError(`No task has the id ${id}. Take one from the view.`);
  return task;
}

export function TaskList() {
  const { tasks, editing } = useTasks();
  const { confirm, request } = useToolConfirmation<{ titles: string[]; done: boolean }>();
  useAgentView('tasks', () => ({ tasks: tasks.map(withVersion), version: versionOf(tasks) }), {
    dirty: !!editing,
  });

  useWebMcp({
    name: 'update_task',
    description:
      "Changes one task. Send that task's version. To undo the change, send back what it replaced.",
    inputSchema: change,
    basedOn: ({ id }) => changeable(id),
    execute({ id, ...fields }) {
      const replaced = changeable(id);
      update([id], fields);
      return { replaced, task: withVersion(changeable(id)) };
    },
  });

  useWebMcp({
    name: 'mark_tasks',
    description:
      "Marks several tasks as done or not done, once the person has approved. Send the list's version.",
    inputSchema: bulkChange,
    annotations: { consequentialHint: true },
    basedOn: () => tasks,
    confirm: ({ ids, done }, options) =>
      confirm({ titles: ids.map((id) => changeable(id).title), done }, options),
    execute({ ids, done }) {
      const replaced = ids.map(changeable);
      update(ids, { done });
      return { replaced, tasks: ids.map(changeable).map(withVersion) };
    },
  });

  return (
    <>
      {tasks.map((task) =>
        task.id === editing ? <Editor key={task.id} {...task} /> : <Row key={task.id} {...task} />,
      )}
      <ApprovalDialog request={request}>
        {({ input }) => `Mark these as ${input.done ? 'done' : 'not done'}: ${input.titles.join(', ')}?`}
      </ApprovalDialog>
    </>
  );
}

function Row({ id, title, done }: Task) {
  const isEditingOther = useTasks(({ editing }) => !!editing);
  return (
    <p>
      <label>
        <input type="checkbox" checked={done} onChange={() => update([id], { done: !done })} /> {title}
      </label>{' '}
      <button disabled={isEditingOther} onClick={() => useTasks.setState({ editing: id })}>
        Edit
      </button>
    </p>
  );
}

function Editor({ id, title }: Task) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        update([id], { title: new FormData(event.currentTarget).get('title') as string });
        useTasks.setState({ editing: undefined });
      }}
    >
      <input name="title" aria-label="Title" defaultValue={title} autoFocus /> <button>Save</button>
    </form>
  );
}
