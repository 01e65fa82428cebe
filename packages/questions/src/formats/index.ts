export { readAnswerPairs } from './answer-pairs.ts';
export { findAmong, openBundle, writeBundle } from './bundle.ts';
export { PICTURE_TOO_LARGE, storePictures, type FindPicture } from './picture-files.ts';
export { readQuestionFile } from './read.ts';
export { readOpenTdbResults } from './readers/opentdb.ts';
export {
  FORMAT_NAMES,
  type LineReport,
  type QuestionFile,
  type Reading,
  type ReadOptions,
} from './reading.ts';
export { parseColumns } from './records/choice.ts';
export { ChoiceNeeded, UnreadableFile } from './refusals.ts';
export { suggestMarking } from './suggest-marking.ts';
export { writeTable, type Cell } from './table.ts';
export { questionTemplate } from './template.ts';
export { decodeText } from './text/decode.ts';
export { toSafeCsv, writeQuestions } from './write.ts';
