//! A real server on a free loopback port, and clients that act like browsers.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};
use ureq::http::{HeaderMap, HeaderName, Request};

use super::{Cowbell, Ran};

pub struct Server {
    pub cowbell: Cowbell,
    pub child: Child,
    pub address: String,
    flags: String,
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::start_on("127.0.0.1:0", flags)
    }

    pub fn start_on(address: &str, flags: &str) -> Self {
        let cowbell = Cowbell::new();
        let (child, address) = Self::spawn(&cowbell, address, flags);
        Self { cowbell, child, address, flags: flags.into() }
    }

    fn spawn(cowbell: &Cowbell, address: &str, flags: &str) -> (Child, String) {
        let log = File::options().create(true).append(true).open(cowbell.path("log")).unwrap();
        let mut command = cowbell.command(&format!("serve --json --listen {address} {flags}"));
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let greeting: serde_json::Value = serde_json::from_str(&line).unwrap();
        (child, greeting["url"].as_str().unwrap().trim_start_matches("http://").into())
    }

    /// Starts a server that must refuse to run, and returns what it said.
    #[track_caller]
    pub fn refusal(cowbell: &Cowbell) -> Ran {
        let mut command = cowbell.command("serve --listen 127.0.0.1:0");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let has_started = child.stdout.take().unwrap().read(&mut [0]).unwrap() > 0;
        if has_started {
            child.kill().unwrap();
        }
        let output = child.wait_with_output().unwrap();
        assert!(!has_started, "the server started");
        let err = String::from_utf8(output.stderr).unwrap();
        Ran { code: output.status.code().unwrap(), out: String::new(), err }
    }

    /// Kills the server outright, runs `meanwhile`, and starts it again on the same port.
    pub fn restart(&mut self, meanwhile: impl FnOnce(&Cowbell)) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        meanwhile(&self.cowbell);
        self.child = Self::spawn(&self.cowbell, &self.address, &self.flags).0;
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.cowbell.path("log")).unwrap()
    }

    /// A client without a cookie.
    pub fn stranger(&self) -> Client {
        let config =
            ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let config = config.input_buffer_size(16 << 10).output_buffer_size(16 << 10);
        let agent = config.timeout_global(Some(Duration::from_secs(60))).build().into();
        Client { agent, address: self.address.clone(), headers: HeaderMap::new() }
    }

    pub fn visitor(&self) -> Client {
        self.stranger().with_new_cookie()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    address: String,
    headers: HeaderMap,
}

#[derive(Debug)]
pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Client {
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut changed = self.clone();
        changed.headers.insert(HeaderName::from_static(name), value.parse().unwrap());
        changed
    }

    pub fn with_new_cookie(&self) -> Self {
        self.with("cookie", self.get("/new").header("set-cookie").split(';').next().unwrap())
    }

    fn send(&self, method: &str, path: &str, body: &[u8]) -> Page {
        let mut request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        request.headers_mut().unwrap().extend(self.headers.clone());
        let response = match method {
            "GET" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(
                request
                    .header("content-type", "application/x-www-form-urlencoded")
                    .body(body)
                    .unwrap(),
            ),
        };
        let (head, mut body) = response.unwrap().into_parts();
        Page {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.read_to_string().unwrap(),
        }
    }

    pub fn get(&self, path: &str) -> Page {
        self.send("GET", path, &[])
    }

    pub fn post(&self, path: &str, form: &str) -> Page {
        self.send("POST", path, form.as_bytes())
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    /// Sends only the head of a request, which may promise a body, and reads nothing.
    pub fn begin(&self, method_and_path: &str, body_bytes: Option<usize>) -> TcpStream {
        let mut head = format!("{method_and_path} HTTP/1.1\r\n");
        for (name, value) in &self.headers {
            head += &format!("{name}: {}\r\n", value.to_str().unwrap());
        }
        head.extend(body_bytes.map(|bytes| format!("content-length: {bytes}\r\n")));
        let mut stream = self.connect();
        stream.write_all((head + "\r\n").as_bytes()).unwrap();
        stream
    }

    /// Posts a form that must be accepted, and returns the path that it redirects to.
    #[track_caller]
    pub fn act(&self, path: &str, form: &str) -> String {
        let page = self.post(path, form);
        assert_eq!(page.status, 303, "{form}: {}", page.between("id=\"refusal\">", "<"));
        page.header("location").into()
    }

    /// The room's socket, or the status that refused it.
    pub fn socket(&self, room: &str) -> Result<Socket, u16> {
        let mut request =
            format!("ws://{}{room}/socket", self.address).into_client_request().unwrap();
        request.headers_mut().extend(self.headers.clone());
        let stream = self.connect();
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(8 << 10);
        match tungstenite::client::client_with_config(request, stream, Some(config)) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }
}

/// Reads no further than the status of the answer.
pub fn status_of(mut stream: &TcpStream) -> u16 {
    let mut start = [0; "HTTP/1.1 200".len()];
    stream.read_exact(&mut start).unwrap();
    str::from_utf8(&start["HTTP/1.1 ".len()..]).unwrap().parse().unwrap()
}

impl Page {
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The first text between two marks, or nothing.
    pub fn between(&self, start: &str, end: &str) -> &str {
        self.body.split(start).nth(1).and_then(|rest| rest.split(end).next()).unwrap_or_default()
    }

    /// The figures at the top of the history: games played, games won, and the two streaks.
    pub fn figures(&self) -> Vec<&str> {
        let list = self.between("class=\"figures\"", "</ul>");
        list.split("<b>").skip(1).filter_map(|rest| rest.split('<').next()).collect()
    }

    /// The guesses on the board.
    pub fn rows(&self) -> usize {
        self.between("id=\"board\"", "</section>").matches("<li").count()
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// All the views up to the first that holds `text`.
    pub fn until(&mut self, text: &str) -> String {
        let (mut views, start) = (String::new(), std::time::Instant::now());
        while !views.contains(text) {
            // The server's pings would keep this waiting for ever.
            assert!(start.elapsed().as_secs() < 120, "no `{text}` came");
            if let Message::Text(view) = self.0.read().unwrap() {
                views += &view;
            }
        }
        views
    }
}
