// The probe's one set of marks for controls.
import { controlMarks } from '../../../../extension/client/page/control_marks.js';

export const { submitterOf, markOfControl, describePress } = controlMarks();
