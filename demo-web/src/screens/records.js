export function chooseRecordFile() {}
export function openPicker() {}
export function saveRecord() {}
