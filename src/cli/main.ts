import { runCommand } from './exit';
import { runProgram } from './program';

await runCommand(() => runProgram(process.argv.slice(2)));
