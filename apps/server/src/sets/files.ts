// Sets to and from files. A preview is not stored: its questions come back to be merged.
import { Readable } from 'node:stream';
import { picturesIn, type NativeQuestion } from '@drawbridge/contract';
import { writeBundle, writeQuestions } from '@drawbridge/questions/formats';
import type { FastifyInstance } from 'fastify';
import { fileIn, readBodiesAsFiles } from '../http/bodies.ts';
import { fileNameFor, route, sendDownload } from '../http/routes.ts';
import { readPicture, type PictureServices } from '../pictures/store.ts';
import { refuseIfBanned } from '../players/bans.ts';
import { mergeIntoSet } from '../questions/set-merge.ts';
import { readAllQuestions, withMarking } from '../questions/store.ts';
import type { UploadReader } from '../questions/uploads/reader.ts';
import { readWithPictures } from '../questions/uploads/with-pictures.ts';
import { toContent } from './edits.ts';
import { requireSetsOn } from './quota.ts';
import { describeSet, requireOwnSet } from './read.ts';
import { changeSet } from './write.ts';

export async function fileRoutes(
  api: FastifyInstance,
  services: PictureServices,
  reader: UploadReader,
) {
  const { db, settings, clock } = services;

  await api.register((files, _options, done) => {
    readBodiesAsFiles(files);
    route(files, 'POST /sets/uploads', async ({ player, query, body }) => {
      requireSetsOn(settings);
      await refuseIfBanned(db, player.id);
      return readWithPictures(services, reader, { ...query, bytes: fileIn(body) }, player.id);
    });
    done();
  });

  route(api, 'POST /sets/:id/import', ({ player, params: { id }, body: { questions, replace } }) =>
    changeSet(services, { id, playerId: player.id }, async (tx, set) => {
      await mergeIntoSet(tx, set.id, questions.map(toContent), { replace, now: clock() });
      return describeSet(tx, set);
    }),
  );

  route(api, 'GET /sets/:id/download', async ({ player, params, query: { format } }, reply) => {
    const { id, name, marking } = await requireOwnSet(db, params.id, player.id);
    const questions = (await readAllQuestions(db, id)).map(
      ({ content }) => ({ ...withMarking(content, marking), pack: name }) as NativeQuestion,
    );
    if (picturesIn(questions).length === 0) {
      return sendDownload(
        reply,
        fileNameFor(name, 'questions'),
        format,
        writeQuestions(questions, format),
      );
    }
    const zip = writeBundle(questions, format, (picture) => readPicture(db, picture));
    return sendDownload(
      reply,
      fileNameFor(name, 'questions'),
      'zip',
      Readable.from(zip, { objectMode: false }),
    );
  });
}
