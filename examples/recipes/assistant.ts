import { generateText, type LanguageModel, type ModelMessage } from 'ai';
import type { ToolConfirmation } from 'webmcp-hooks';
import { toAiTools } from 'webmcp-hooks/ai-sdk';
import { listTools } from 'webmcp-hooks/core';

/** Take `confirm` from `useToolConfirmation`, and show its request in an `ApprovalDialog`. */
export async function ask(model: LanguageModel, question: string, confirm: ToolConfirmation['confirm']) {
  const messages: ModelMessage[] = [{ role: 'user', content: question }];
  for (let step = 0; step < 10; step++) {
    const reply = await generateText({ model, messages, tools: toAiTools(await listTools(), { confirm }) });
    if (!reply.toolCalls.length) return reply.text;
    messages.push(...reply.responseMessages);
  }
  throw new Error('The assistant did not finish in 10 steps.');
}
