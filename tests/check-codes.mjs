// Run after scripts/test and scripts/test others. Fails if some error code was never the answer to a call.
import { codesNeverSeen } from './lib/codes.mjs';

const missing = codesNeverSeen('basic', 'others');
console.log(missing.length ? `FAIL no test raised ${missing.join(', ')}` : 'ok   every error code was raised');
process.exit(missing.length ? 1 : 0);
