//! Finding a program's writable global variables in its object file.

use object::{Object, ObjectSection, ObjectSymbol, SectionKind, SymbolKind};

/// The sections of constants that hold pointers. Only the loader writes them.
const RELOCATED_CONSTANTS: [&str; 2] = [".data.rel.ro", "__const"];

/// Names the variables at file scope that a program can change, if `bytes` are an object file.
pub(super) fn writable(bytes: &[u8]) -> Option<Vec<String>> {
    let file = object::File::parse(bytes).ok()?;
    let is_writable = |section: object::Section| {
        let name = section.name().unwrap_or_default();
        let holds_variables = matches!(
            section.kind(),
            SectionKind::Data
                | SectionKind::UninitializedData
                | SectionKind::Tls
                | SectionKind::UninitializedTls
        );
        holds_variables && !RELOCATED_CONSTANTS.iter().any(|start| name.starts_with(start))
    };
    let variables = file.symbols().filter(|symbol| {
        let section = symbol.section_index().and_then(|index| file.section_by_index(index).ok());
        matches!(symbol.kind(), SymbolKind::Data | SymbolKind::Tls)
            && (symbol.is_common() || section.is_some_and(is_writable))
    });
    // Compilers put a dot in the name of a function's own `static`, and Mach-O marks all that are C's.
    let mark = if file.format() == object::BinaryFormat::MachO { "_" } else { "" };
    let names = variables.filter_map(|symbol| symbol.name().ok()?.strip_prefix(mark));
    let mut names: Vec<String> =
        names.filter(|name| !name.contains('.')).map(String::from).collect();
    names.sort_unstable();
    Some(names)
}
