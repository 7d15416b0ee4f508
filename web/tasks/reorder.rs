//! Putting a module's functions in the order of their names. The copies of a generic function then
//! lie close enough for gzip to see that they are alike, which takes 4% off the download.

use std::collections::HashMap;

use anyhow::Result;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// What a step of the rewriting gives.
type Step<T> = Result<T, reencode::Error>;

/// The new order of a module's own functions, which are numbered after its imported ones.
struct Order {
    /// The old place of each, counted from the first of them.
    places: Vec<usize>,
    /// The new number of each, by its old one.
    numbers: HashMap<u32, u32>,
}

/// Gives `module` with its functions in order, and without their names.
pub(crate) fn reordered(module: &[u8]) -> Result<Vec<u8>> {
    let mut rewritten = Module::new();
    Order::of(module)?.parse_core_module(&mut rewritten, Parser::new(0), module)?;
    Ok(rewritten.finish())
}

impl Order {
    /// Orders the functions of `module`.
    fn of(module: &[u8]) -> Result<Self> {
        let (mut imported, mut own, mut names) = (0, 0, HashMap::new());
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(section) => own = section.count(),
                Payload::CustomSection(section) => names.extend(names_in(&section)?),
                _ => {}
            }
        }
        let mut old: Vec<u32> = (imported..imported + own).collect();
        old.sort_by_key(|number| names.get(number));
        let places = old.iter().map(|number| (number - imported) as usize).collect();
        Ok(Self { places, numbers: old.into_iter().zip(imported..).collect() })
    }
}

/// The number and the name of each function, if this is the section that has them.
fn names_in<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(Vec::new()) };
    for part in parts {
        if let Name::Function(names) = part? {
            return names.into_iter().map(|it| Ok(it.map(|it| (it.index, it.name))?)).collect();
        }
    }
    Ok(Vec::new())
}

impl Reencode for Order {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, old: u32) -> Step<u32> {
        Ok(self.numbers.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Step<()> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.places {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Step<()> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        let places = self.places.clone();
        places
            .into_iter()
            .try_for_each(|place| self.parse_function_body(new, bodies[place].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Step<()> {
        Ok(())
    }
}
