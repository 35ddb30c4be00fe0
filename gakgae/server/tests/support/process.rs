//! The real program, on a loopback port and a data folder of its own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_gakgae-server");

pub struct Server {
    pub port: u16,
    pub child: Child,
    pub output: BufReader<ChildStdout>,
    folder: TempDir,
    args: Vec<String>,
}

impl Server {
    /// `args` are separated by spaces.
    pub fn with_args(args: &str) -> Server {
        Server::in_folder(Server::folder(), args)
    }

    /// Under `target/`, because the system's temporary folder may be in memory.
    pub fn folder() -> TempDir {
        tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
    }

    pub fn in_folder(folder: TempDir, args: &str) -> Server {
        let args: Vec<String> = args.split_whitespace().map(String::from).collect();
        let (child, output, port) = spawn(folder.path(), &args);
        Server { port, child, output, folder, args }
    }

    pub fn data(&self) -> &Path {
        self.folder.path()
    }

    pub fn database(&self) -> PathBuf {
        self.data().join("gakgae.sqlite")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.data().join("log")).unwrap()
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }

    /// Kills it if it is running, and starts it on the same data. The port changes.
    pub fn restart(&mut self) {
        self.kill();
        (self.child, self.output, self.port) = spawn(self.folder.path(), &self.args);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn spawn(data: &Path, args: &[String]) -> (Child, BufReader<ChildStdout>, u16) {
    let log = File::options().create(true).append(true).open(data.join("log")).unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(["--port", "0", "--data"]).arg(data).args(args);
    let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    let port = line.split_once("http://127.0.0.1:").and_then(|(_, rest)| rest.split_once('/'));
    let Some((port, _)) = port else {
        let _ = child.kill();
        child.wait().unwrap();
        panic!("the server did not start: {line}{}", fs::read_to_string(data.join("log")).unwrap());
    };
    (child, output, port.parse().unwrap())
}
