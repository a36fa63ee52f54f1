import { ToolError, useAgentView, useWebMcp, versionOf } from 'webmcp-hooks';
import { z } from 'zod';
import { create } from 'zustand';

type Task = { id: string; title: string; done: boolean };
const change = z.object({ id: z.string(), title: z.string().optional(), done: z.boolean().optional() });

export const useTasks = create<{ tasks: Task[] }>(() => ({ tasks: [] }));

const withVersion = (task: Task) => ({ ...task, version: versionOf(task) });

function findTask(id: string): Task {
  const task = useTasks.getState().tasks.find((each) => each.id === id);
  if (!task) throw new ToolError(`No task has the id ${id}. Take one from the view.`);
  return task;
}

export function useTaskTools() {
  useAgentView('tasks', () => useTasks.getState().tasks.map(withVersion));
  useWebMcp({
    name: 'update_task',
    description: "Changes one task. Send that task's version.",
    inputSchema: change,
    basedOn: ({ id }) => findTask(id),
    execute(fields) {
      useTasks.setState(({ tasks }) => ({
        tasks: tasks.map((task) => (task.id === fields.id ? { ...task, ...fields } : task)),
      }));
      return withVersion(findTask(fields.id));
    },
  });
}
