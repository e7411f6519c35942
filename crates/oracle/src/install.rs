//! Uses the project as someone without its checkout would.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::fixture;
use crate::tools::{self, output};
use crate::verify::{Tally, Verifier};

/// A private extension, added to the bundled specs.
const PRIVATE: &str = "\
format: 1
extensions:
  acme: {profiles: [pro_int]}
extendOperators:
  add:
    signatures:
      - {types: {in_out_t: i8}, requires: acme}
";

/// Asks each domain something, and prints whether the private extension is there.
const QUESTIONS: &str = r#"
    use tables::tosa::{Op, Target, Type};
    let target: Target = "TOSA-1.1+INT+int64".parse().unwrap();
    assert!(target.supports(Op::Gather, &[Type::Bool, Type::I64, Type::Bool]));
    assert!(!target.supports(Op::Gather, &[Type::Fp16, Type::I64, Type::Fp16]));
    let private = "TOSA-1.0+INT+acme".parse::<Target>();
    print!("{}", private.is_ok_and(|target| target.supports(Op::Add, &[Type::I8; 3])));
"#;

/// Installs the program in both ways, and depends on the crates by git URL.
pub fn verify(verifier: &mut Verifier) {
    verifier.run("installing from a git URL", |_| {
        let (scratch, repository) = (Scratch::new()?, tempfile::tempdir()?);
        let url = publish(repository.path())?;
        scratch.install(&["--git", &url, "accelspec-cli"])?;
        drop(repository);
        scratch.use_program()
    });
    verifier.run("installing from the packages", |_| {
        let (scratch, packages) = (Scratch::new()?, tempfile::tempdir()?);
        output(tools::cargo().args(["xtask", "package", "--out"]).arg(packages.path()), "")?;
        let program = packages.path().join(concat!("accelspec-cli-", env!("CARGO_PKG_VERSION")));
        scratch.install(&["--path", &program.to_string_lossy()])?;
        drop(packages);
        scratch.use_program()
    });
    verifier.run("depending on the crates by git URL", |_| {
        let (scratch, repository) = (Scratch::new()?, tempfile::tempdir()?);
        scratch.use_crates(&publish(repository.path())?)
    });
}

/// Makes `folder` a git repository of the workspace as it is now, and returns its URL.
fn publish(folder: &Path) -> Result<String> {
    let git = tools::on_path("git")?;
    output(Command::new(&git).args(["init", "--quiet"]).arg(folder), "")?;
    let in_it = |arguments: &[&str]| {
        let mut command = Command::new(&git);
        command.args(["-c", "user.name=accelspec", "-c", "user.email=accelspec@example.invalid"]);
        command.arg("--git-dir").arg(folder.join(".git")).arg("--work-tree").arg(tools::root());
        output(command.current_dir(tools::root()).args(arguments), "")
    };
    in_it(&["add", "--all"])?;
    in_it(&["commit", "--quiet", "--message=Snapshot"])?;
    Ok(format!("file://{}", folder.display()))
}

/// A user's folder, with a Cargo home whose git checkouts can be deleted.
struct Scratch {
    folder: tempfile::TempDir,
    /// Kept between runs, so that the dependencies are built once.
    cache: PathBuf,
}

impl Scratch {
    fn new() -> Result<Self> {
        let cache = tools::root().join("target/install");
        #[cfg(unix)]
        if !cache.join("home").exists() {
            let default = std::env::home_dir().unwrap_or_default().join(".cargo");
            let home = std::env::var_os("CARGO_HOME").map_or(default, PathBuf::from);
            fs_err::create_dir_all(cache.join("home"))?;
            for shared in ["registry", "config.toml"] {
                fs_err::os::unix::fs::symlink(home.join(shared), cache.join("home").join(shared))?;
            }
        }
        // Packaged files all have one date, so Cargo would take an earlier run's build for theirs.
        for build in fs_err::read_dir(cache.join("target/debug/.fingerprint")).into_iter().flatten()
        {
            let build = build?;
            if build.file_name().to_string_lossy().starts_with("accelspec") {
                fs_err::remove_dir_all(build.path())?;
            }
        }
        Ok(Self { folder: tempfile::tempdir()?, cache })
    }

    fn cargo(&self, arguments: &[&str]) -> Result<String> {
        let mut cargo = tools::cargo();
        cargo.current_dir(&self.folder).args(arguments).env("CARGO_PROFILE_DEV_DEBUG", "false");
        cargo.env("CARGO_HOME", self.cache.join("home")).env("CARGO_INCREMENTAL", "0");
        output(cargo.env("CARGO_TARGET_DIR", self.cache.join("target")), "")
    }

    fn install(&self, source: &[&str]) -> Result<()> {
        self.cargo(&[&["install", "--locked", "--debug", "--root", "."], source].concat())?;
        let checkouts = self.cache.join("home/git");
        Ok(if checkouts.exists() { fs_err::remove_dir_all(checkouts) } else { Ok(()) }?)
    }

    fn write(&self, path: &str, text: &str) -> Result<()> {
        let path = self.folder.path().join(path);
        fs_err::create_dir_all(path.parent().unwrap_or(&path))?;
        Ok(fs_err::write(path, text)?)
    }

    fn use_program(&self) -> Result<Tally> {
        let (folder, mut tally) = (self.folder.path(), Tally::default());
        let accelspec = |line: &str| {
            output(
                Command::new(folder.join("bin/accelspec"))
                    .current_dir(folder)
                    .args(line.split(' ')),
                "",
            )
        };
        fixture::write_user(folder, &["tables"], &format!("fn main() {{{QUESTIONS}}}"))?;
        self.write("mine/tosa/acme.yaml", PRIVATE)?;
        accelspec("init copy")?;
        fs_err::copy(crate::tosa::source_xml()?, folder.join("tosa.xml"))?;
        accelspec("import tosa tosa.xml --out imported")?;
        let specs =
            [("", "false"), (" --spec copy --spec mine", "true"), (" --spec imported", "false")];
        for (specs, has_private) in specs {
            accelspec(&format!("generate --name tables --out tables --force{specs}"))?;
            tally.compare(
                format!("generate{specs}"),
                fixture::cargo_in(folder, &["run"])?,
                has_private,
            );
        }
        let formatting =
            fixture::cargo_in(folder, &["fmt", "--check", "-ptables", "-ptables-support"]);
        tally.compare("what rustfmt would change", formatting?, "");
        Ok(tally)
    }

    fn use_crates(&self, url: &str) -> Result<Tally> {
        let mut tally = Tally::default();
        fixture::write_user(self.folder.path(), &[], &format!("fn main() {{{QUESTIONS}}}"))?;
        self.cargo(&["add", "--git", url, "accelspec", "--rename", "tables"])?;
        tally.compare("the ready-made crate", self.cargo(&["run"])?, "false");

        // The build script is the one in the manual.
        let manual = include_str!("../../../docs/own-specs.md");
        self.write("build.rs", fixture::block_after(manual, "`build.rs`:"))?;
        self.write("spec/tosa/acme.yaml", PRIVATE)?;
        let module = fixture::block_after(manual, "`src/main.rs`:");
        self.write(
            "src/main.rs",
            &format!("#![deny(warnings)]\n{module}\nfn main() {{{QUESTIONS}}}"),
        )?;
        self.cargo(&["remove", "tables"])?;
        self.cargo(&["add", "--git", url, "accelspec-core"])?;
        self.cargo(&["add", "--build", "--git", url, "accelspec-codegen", "accelspec-spec"])?;
        tally.compare("a build script", self.cargo(&["run"])?, "true");
        Ok(tally)
    }
}
