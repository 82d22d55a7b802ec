import type { ApiRefusal } from '../../../protocol/refusals.ts';
import { t } from '../../../words/messages.ts';
import { ApiError } from './api.ts';

/** The words load with the first refusal, so that the front page does without them. */
export async function refusalError(status: number, refusal: ApiRefusal): Promise<ApiError> {
  try {
    const { sayRefusal } = await import('../../../protocol/refusals.ts');
    return new ApiError(status, await sayRefusal(refusal));
  } catch (cause) {
    // After an upgrade, the server may no longer have this page's scripts.
    return new ApiError(status, t('The server turned that down. Reload the page and try again.'), { cause });
  }
}
