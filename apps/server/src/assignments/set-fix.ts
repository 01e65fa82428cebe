// Carrying a correction back to the set that an assignment was copied from.
import type { Fix } from '@drawbridge/contract';
import { pruneRetired } from '../questions/set-merge.ts';
import { updateQuestions, withMarking, type QuestionRow } from '../questions/store.ts';
import type { Services } from '../services.ts';
import { changeQuestion } from '../sets/edits.ts';
import { inLibraryOf } from '../sets/read.ts';
import { changeSet } from '../sets/write.ts';
import type { Db } from '../database/client.ts';
import { fixedKey, optionsOf } from './fixes.ts';
import type { AssignedQuestion } from './store.ts';

/** Nothing, unless the set is the player's, still has the question, and would be changed by the fix. */
export async function findSetFix(
  services: Services,
  { setId, playerId }: { setId: string; playerId: string },
  asked: AssignedQuestion,
  fix: Fix,
) {
  const { db, settings } = services;
  if (!settings.playerSets || fix.type === 'restore') return undefined;
  const set = await db.questionSet.findFirst({ where: { id: setId, ...inLibraryOf(playerId) } });
  const sameId = [{ id: asked.id }, { originalId: asked.id }];
  const where = { scope: setId, retired: false, OR: sameId };
  const row = (await db.question.findFirst({ where })) as QuestionRow | null;
  if (!set || !row) return undefined;

  const { content } = row;
  if (content.prompt !== asked.prompt || content.picture !== asked.picture) return undefined;
  const offer = (change: (tx: Db) => Promise<unknown>) => ({
    set: { id: set.id, name: set.name },
    apply: () => changeSet(services, { id: set.id, playerId }, change),
  });

  if (fix.type === 'drop') {
    return offer(async (tx) => {
      await updateQuestions(tx, [{ ...row, retired: true }]);
      await pruneRetired(tx, set.id);
    });
  }
  // In a set, only one option can be right.
  if (fix.type === 'accept' && optionsOf(content)) return undefined;
  const marked = withMarking(content, set.marking);
  const key = fixedKey(marked, fix);
  if (!key || key === marked) return undefined;

  const { answer, accept = null, reject = null, choices = null } = key;
  return offer((tx) =>
    changeQuestion(tx, set.id, String(row.id), { answer, accept, reject, choices }),
  );
}
